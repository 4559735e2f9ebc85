export interface Owner {
  organizationId: string;
}

export const PAGE_SIZE = 10;

/** Several lists share the organization's page, so none of them keeps its own page in the URL. */
export function cardOf(organizationId: string): {
  fixed: Owner & { pageSize: number };
  inDialog: true;
} {
  return { fixed: { organizationId, pageSize: PAGE_SIZE }, inDialog: true };
}
