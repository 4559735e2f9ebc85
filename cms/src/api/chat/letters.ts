import { chatPath } from '@mihenk/shared/chat';
import type { ChatMessage } from '@mihenk/shared/contracts/chat-fields';
import { formatPhone } from '@mihenk/shared/text/phone';
import { config } from '../../runtime/current-config';
import type { Letter } from '../mail/render-mail';
import type { ChatRow } from './chat-rows';
import { LINK_DAYS } from './secrets';

/** Nobody has shown that the address is theirs, so this repeats nothing that the visitor typed. */
export function replyLetter(chat: ChatRow, replies: ChatMessage[], link: string): Letter {
  return {
    aboutId: chat.id,
    subject: { tr: '{site} mesajınızı yanıtladı', en: '{site} has replied to you' },
    paragraphs: [
      {
        tr: 'Sitemizdeki canlı destek sohbetinize yanıt yazdık.',
        en: 'We have replied in the live chat that you started on our site.',
      },
      {
        tr: 'Aşağıdaki bağlantı sohbetinizi {days} gün boyunca açar; lütfen kimseyle paylaşmayın. Sohbeti siz başlatmadıysanız bu e-postayı yok sayabilirsiniz.',
        en: 'The link below opens your chat for {days} days, so please do not share it. If you did not start this chat, you can ignore this mail.',
      },
    ],
    params: { days: LINK_DAYS },
    facts: replies.map(({ text }) => ({ label: { tr: 'Yanıt', en: 'Reply' }, value: text })),
    action: { label: { tr: 'Sohbete devam edin', en: 'Continue the chat' }, url: link },
  };
}

export function unansweredLetter(chat: ChatRow, waiting: ChatMessage[]): Letter {
  return {
    aboutId: chat.id,
    subject: { tr: 'Yanıt bekleyen sohbet: {name}', en: 'Unanswered chat: {name}' },
    paragraphs: [
      {
        tr: 'Bir ziyaretçi canlı desteğe ulaştı ve henüz yanıt almadı.',
        en: 'A visitor has turned to live support, and has had no answer yet.',
      },
    ],
    params: { name: chat.name },
    replyTo: chat.email,
    facts: [
      { label: { tr: 'Ad soyad', en: 'Full name' }, value: chat.name },
      { label: { tr: 'E-posta', en: 'E-mail' }, value: chat.email },
      ...(chat.phone
        ? [{ label: { tr: 'Telefon', en: 'Phone' }, value: formatPhone(chat.phone) }]
        : []),
      ...waiting.map(({ text }) => ({ label: { tr: 'Mesaj', en: 'Message' }, value: text })),
    ],
    action: {
      label: { tr: 'Sohbeti açın', en: 'Open the chat' },
      url: config().publicUrl + chatPath(chat.id),
    },
  };
}
