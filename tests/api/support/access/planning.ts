import { managers } from './answers';

export const expected = {
  'GET /planning/periods': managers(200),
  'GET /planning/groups': managers(200),
  'GET /planning/items': managers(200),
  'POST /planning/jobs': managers(400),
  'POST /jobs/{id}/equipment': managers(400),
  'DELETE /jobs/{id}/equipment/{equipmentId}': managers(404),
  'GET /documents/{id}/due-dates': managers(200),
  'GET /labels': managers(200),
};

export const records = [];
