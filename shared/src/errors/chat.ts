import type { ErrorDefinitions } from './definition';

export const chatErrors = {
  event_stream_only: {
    status: 400,
    tr: 'Bu adres bir olay akışıdır: "Accept: text/event-stream" başlığını gönderin',
    en: 'This address is an event stream: send the header "Accept: text/event-stream"',
  },
  no_chat: {
    status: 401,
    tr: 'Bu sohbete artık erişilemiyor. Lütfen yeni bir sohbet başlatın.',
    en: 'This chat can no longer be reached. Please start a new one.',
  },
  other_chat: {
    status: 409,
    tr: 'Bu bağlantı {email} adresinin sohbetine gider. Açarsanız bu tarayıcıdaki sohbetin yerini alır.',
    en: 'This link leads to the chat of {email}. If you open it, it replaces the chat in this browser.',
  },
  chat_full: {
    status: 409,
    tr: 'Bir sohbette en fazla {max} mesaj olabilir. Devam etmek için yeni bir sohbet gerekir.',
    en: 'A chat holds at most {max} messages. A new chat is needed to go on.',
  },
  saved_reply_taken: {
    status: 409,
    tr: 'Bu başlıkla bir hazır yanıt zaten var',
    en: 'There is already a saved reply with this title',
  },
  saved_replies_full: {
    status: 409,
    tr: 'En fazla {max} hazır yanıt kaydedilebilir. Önce kullanılmayan birini silin.',
    en: 'At most {max} replies can be saved. Delete an unused one first.',
  },
  too_many_streams: {
    status: 429,
    tr: 'Çok fazla açık sohbet bağlantısı var. Lütfen biraz sonra tekrar deneyin.',
    en: 'Too many chat connections are open. Please try again shortly.',
  },
} as const satisfies ErrorDefinitions;
