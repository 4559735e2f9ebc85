import { findings } from '@mihenk/shared/contracts/findings';
import { route } from '../../http/route';
import { getFinding } from './findings';
import { countFindings, listFindings } from './list-findings';
import { answerFinding } from './operations/answer-finding';
import { createFinding } from './operations/create-finding';
import { deleteFinding } from './operations/delete-finding';
import { REVIEW_STEPS, reviewFinding } from './operations/review-finding';
import { showPhoto } from './operations/show-photo';
import { updateFinding } from './operations/update-finding';

export const findingRoutes = [
  route(findings.list, 'equipment.read', ({ user, query }) => listFindings(user, query)),
  // Ahead of `get`, whose `:id` would match it.
  route(findings.counts, 'equipment.read', ({ user, query }) => countFindings(user, query)),
  route(findings.get, 'equipment.read', ({ user, params }) => getFinding(user, params.id)),
  route(findings.photo, 'equipment.read', ({ user, params }) =>
    showPhoto(user, params.id, params.entryId),
  ),

  route(findings.answer, 'findings.answer', ({ user, params, form, upload }) =>
    answerFinding(user, params.id, form, upload),
  ),

  route(findings.create, 'equipment.manage', ({ user, body }) => createFinding(user, body)),
  route(findings.update, 'equipment.manage', ({ user, params, body }) =>
    updateFinding(user, params.id, body),
  ),
  route(findings.remove, 'equipment.manage', ({ user, params }) => deleteFinding(user, params.id)),
  ...REVIEW_STEPS.map((step) =>
    route(findings[step], 'equipment.manage', ({ user, params, body }) =>
      reviewFinding(user, params.id, step, body),
    ),
  ),
];
