import type { ReactNode } from 'react';
import { DocumentScreen } from '../../features/documents/document-screen';
import { CoverageCard } from '../../features/equipment/coverage/coverage-card';

export default function DocumentRoute(): ReactNode {
  return <DocumentScreen Coverage={CoverageCard} />;
}
