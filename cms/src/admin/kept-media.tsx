import { useNotification, type StrapiApp } from '@strapi/strapi/admin';
import { useEffect, type ReactElement } from 'react';
import { Outlet } from 'react-router-dom';

interface Action {
  type: string;
  payload?: { message?: string; details?: { code?: string } };
  meta?: { arg?: { endpointName?: string } };
}

let show: ((message: string) => void) | undefined;

function KeptMediaNotice(): ReactElement {
  const { toggleNotification } = useNotification();
  useEffect(() => {
    show = (message): void =>
      toggleNotification({ type: 'warning', message, blockTransition: true });
    return (): void => void (show = undefined);
  }, [toggleNotification]);
  return <Outlet />;
}

/** When a selection cannot be deleted, the media library itself says only that it failed. */
export function explainKeptMedia(app: StrapiApp): void {
  app.addMiddlewares([
    () =>
      () =>
      (next) =>
      (action: Action): unknown => {
        const { payload, meta } = action;
        if (
          meta?.arg?.endpointName === 'bulkDeleteItems' &&
          payload?.details?.code === 'media_in_use'
        ) {
          show?.(payload.message ?? '');
        }
        return next(action);
      },
  ]);
  app.router.addRoute((routes) =>
    routes.map((route) =>
      route.path?.startsWith('plugins/upload')
        ? { element: <KeptMediaNotice />, children: [route] }
        : route,
    ),
  );
}
