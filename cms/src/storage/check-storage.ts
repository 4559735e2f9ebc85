export async function checkStorage(): Promise<void> {}
