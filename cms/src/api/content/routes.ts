import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { LISTS } from '@mihenk/shared/content/lists';
import {
  contentContracts,
  moveMenuItem,
  remainingSamples,
  type EditedRecord,
} from '@mihenk/shared/contracts/content';
import type { Page } from '@mihenk/shared/contracts/list';
import { settings } from '@mihenk/shared/contracts/settings';
import { findRemainingSamples } from '../../first-run/remaining-samples';
import { route, type Route } from '../../http/route';
import { listRecords } from './operations/list-records';
import { moveInMenu } from './operations/move-menu-item';
import { createRecord, readRecord, updateRecord } from './operations/save-record';
import { readSettings, updateSettings } from './operations/settings';
import { documents } from './store/documents';

type One = Promise<EditedRecord>;

function listRoutes(descriptor: ListDescriptor): Route[] {
  const { list, create, get, update, remove } = contentContracts(descriptor);
  return [
    route(
      list,
      'content.manage',
      ({ query }) => listRecords(descriptor, query) as Promise<Page<EditedRecord>>,
    ),
    route(create, 'content.manage', ({ body }) => createRecord(descriptor, body) as One),
    route(get, 'content.manage', ({ params }) => readRecord(descriptor, params.id) as One),
    route(
      update,
      'content.manage',
      ({ params, body }) => updateRecord(descriptor, params.id, body) as One,
    ),
    route(remove, 'content.manage', async ({ params }) => {
      await documents(descriptor).delete({ documentId: params.id });
    }),
  ];
}

export const contentRoutes: Route[] = [
  ...Object.values(LISTS).flatMap(listRoutes),
  route(moveMenuItem, 'content.manage', ({ params, body }) =>
    moveInMenu(params.id, body.direction),
  ),
  route(settings.get, 'content.manage', readSettings),
  route(settings.update, 'content.manage', ({ user, body }) => updateSettings(user.role, body)),
  route(remainingSamples, 'content.manage', findRemainingSamples),
];
