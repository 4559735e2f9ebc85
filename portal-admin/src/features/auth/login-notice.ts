import { APP } from '@mihenk/shared/urls';
import { useLocation, useNavigate } from 'react-router-dom';

/** What another screen has to say as it hands over to sign-in. */
interface LoginNotice {
  text: 'registered' | 'passwordReset' | 'invitationAccepted';
  email: string;
  staff?: boolean;
}

export function useGoToLogin(): (notice: LoginNotice) => void {
  const navigate = useNavigate();
  return (notice) => navigate(APP.login, { replace: true, state: notice });
}

export function useLoginNotice(): LoginNotice | null {
  return useLocation().state as LoginNotice | null;
}
