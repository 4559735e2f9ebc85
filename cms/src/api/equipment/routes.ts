import { equipment } from '@mihenk/shared/contracts/equipment';
import { equipmentTypes } from '@mihenk/shared/contracts/equipment-types';
import { inspections } from '@mihenk/shared/contracts/inspections';
import { reminderChoice } from '@mihenk/shared/contracts/reminders';
import { route } from '../../http/route';
import { getEquipment } from './equipment';
import { listTypes } from './equipment-types';
import { getCoverage, listInspections } from './inspections';
import { listEquipment } from './list-equipment';
import { createEquipment } from './operations/create-equipment';
import { deleteEquipment } from './operations/delete-equipment';
import { exportEquipment } from './operations/export-equipment';
import { createType, deleteType, updateType } from './operations/manage-types';
import { packReports } from './operations/pack-reports';
import { setInspections } from './operations/set-inspections';
import { updateEquipment } from './operations/update-equipment';
import { getChoice, setChoice } from './reminders/choice';
import { summarizeEquipment } from './summarize-equipment';

export const equipmentRoutes = [
  route(equipment.list, 'equipment.read', ({ user, query }) => listEquipment(user, query)),
  // These three come ahead of `get`, whose `:id` would match them.
  route(equipment.summary, 'equipment.read', ({ user, query }) => summarizeEquipment(user, query)),
  route(equipment.export, 'equipment.read', ({ user, query, language }) =>
    exportEquipment(user, query, query.language ?? language),
  ),
  route(equipment.auditPack, 'equipment.read', ({ user, query, language }) =>
    packReports(user, query, query.language ?? language),
  ),
  route(equipment.get, 'equipment.read', ({ user, params }) => getEquipment(user, params.id)),
  route(equipment.create, 'equipment.manage', ({ user, body }) => createEquipment(user, body)),
  route(equipment.update, 'equipment.manage', ({ user, params, body }) =>
    updateEquipment(user, params.id, body),
  ),
  route(equipment.remove, 'equipment.manage', ({ user, params }) =>
    deleteEquipment(user, params.id),
  ),

  route(inspections.history, 'equipment.read', ({ user, params, query }) =>
    listInspections(user, params.id, query),
  ),
  route(inspections.ofReport, 'equipment.read', ({ user, params }) => getCoverage(user, params.id)),
  route(inspections.setOfReport, 'equipment.manage', ({ user, params, body }) =>
    setInspections(user, params.id, body),
  ),

  route(equipmentTypes.list, 'equipment.read', ({ user, query }) => listTypes(user, query)),
  route(equipmentTypes.create, 'equipment.manage', ({ body }) => createType(body)),
  route(equipmentTypes.update, 'equipment.manage', ({ params, body }) =>
    updateType(params.id, body),
  ),
  route(equipmentTypes.remove, 'equipment.manage', ({ params, language }) =>
    deleteType(params.id, language),
  ),

  route(reminderChoice.get, 'reminders.choose', ({ user }) => getChoice(user.id)),
  route(reminderChoice.set, 'reminders.choose', ({ user, body }) => setChoice(user.id, body)),
];
