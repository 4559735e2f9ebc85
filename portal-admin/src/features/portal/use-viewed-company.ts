import { useLocation } from 'react-router-dom';
import { viewedCompany } from '../../api/viewed-company';

export function useViewedCompany(): string | undefined {
  return viewedCompany(useLocation());
}
