import { media, type MediaFile } from '@mihenk/shared/contracts/media';
import type { MediaPurpose } from '@mihenk/shared/media-limits';
import { useIsMutating, useMutation } from '@tanstack/react-query';
import type { Transfer } from '../../api/client';
import { send } from '../../api/queries';

const mutationKey = ['media upload'];

export function useSendFile(purpose: MediaPurpose): (transfer: Transfer) => Promise<MediaFile> {
  return useMutation({
    mutationKey,
    mutationFn: (transfer: Transfer) =>
      send(media.upload, { query: { purpose }, form: {}, ...transfer }),
  }).mutateAsync;
}

/** Whether a file is on its way. A form that was saved meanwhile would be saved without it. */
export function useIsSendingFile(): boolean {
  return useIsMutating({ mutationKey }) > 0;
}
