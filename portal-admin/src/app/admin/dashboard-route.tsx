import type { ReactNode } from 'react';
import { LiveSupport } from '../../features/chat/live-support';
import DashboardScreen from '../../features/dashboard/dashboard-screen';
import { DueCard } from '../../features/equipment/due/due-card';

export default function DashboardRoute(): ReactNode {
  return <DashboardScreen liveSupport={<LiveSupport />} fallingDue={<DueCard />} />;
}
