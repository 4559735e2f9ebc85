import type { ReactNode } from 'react';
import { ChoosePassword } from './choose-password';

export default function InviteScreen(): ReactNode {
  return <ChoosePassword purpose="invite" />;
}
