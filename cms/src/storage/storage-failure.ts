import { Refusal } from '@mihenk/shared/errors';

/** A user is told to try again. The message, which says why, is for the log and the operator. */
export class StorageFailure extends Refusal {
  constructor(reason: string) {
    super('unavailable');
    this.message = `The storage at S3_URL failed: ${reason}`;
  }
}
