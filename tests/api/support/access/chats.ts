import { bodyOf } from '../../../harness/client';
import { unique } from '../../../harness/samples';
import { addChat } from '../chats';
import { anyone, staff } from './answers';

export const expected = {
  // A session is no key to these: only the secret of a chat is.
  'POST /chat': anyone(400),
  'GET /chat': anyone(401),
  'GET /chat/events': anyone(400),
  'POST /chat/messages': anyone(400),
  'POST /chat/read': anyone(401),
  'POST /chat/typing': anyone(401),
  'POST /chat/resume': anyone(400),
  'POST /chat/leave': anyone(204),

  'GET /chats': staff(200),
  'GET /chats/counts': staff(200),
  'GET /chats/events': staff(400),
  'POST /chats/pulse': anyone(400),
  'GET /chats/availability': staff(200),
  'PUT /chats/availability': staff(400),
  'GET /chats/{id}': staff(200),
  'POST /chats/{id}/messages': staff(400),
  'POST /chats/{id}/read': staff(204),
  'POST /chats/{id}/typing': staff(204),
  'POST /chats/{id}/close': staff(200),
  'POST /chats/{id}/reopen': staff(200),

  'GET /saved-replies': staff(200),
  'POST /saved-replies': staff(400),
  'PATCH /saved-replies/{id}': staff(200),
  'DELETE /saved-replies/{id}': staff(204),
};

export const records = [
  [/ \/chats/, ({ url }) => addChat(url)],
  [
    / \/saved-replies/,
    ({ owner }) =>
      bodyOf(owner.post('/api/saved-replies', { title: unique('Örnek'), text: 'Metin' })),
  ],
];
