export async function startChat(): Promise<void> {}

export async function stopChat(): Promise<void> {}
