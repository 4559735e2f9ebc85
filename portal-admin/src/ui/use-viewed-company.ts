import { useLocation } from 'react-router-dom';
import { viewedCompany } from '../api/viewed-company';

export function useViewedCompany(): string | undefined {
  return viewedCompany(useLocation());
}

/** Makes links within the portal, which keep a member of staff in the company's view. */
export function usePortalLink(): (path: string, filters?: Record<string, string>) => string {
  const as = useViewedCompany();
  return (path, filters) => {
    const search = new URLSearchParams({ ...filters, ...(as && { as }) }).toString();
    return search ? `${path}?${search}` : path;
  };
}
