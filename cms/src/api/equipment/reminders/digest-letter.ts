import type { NamedItem } from '@mihenk/shared/contracts/equipment-fields';
import { EQUIPMENT_STATE_LABELS } from '@mihenk/shared/equipment/labels';
import type { Text } from '@mihenk/shared/language';
import { APP, PORTAL } from '@mihenk/shared/urls';
import { publicLink } from '../../../runtime/current-config';
import type { Letter } from '../../mail/render-mail';
import { itemLine } from '../selections';
import { OVERDUE, STAGES, type Stage } from './stages';

export interface Digest {
  counts: Partial<Record<Stage, number>>;
  /** The first few, the soonest due first. */
  items: (NamedItem & { nextDueDate: string })[];
}

function stageLabel(stage: Stage): Text {
  if (stage === OVERDUE) return EQUIPMENT_STATE_LABELS.overdue;
  return { tr: `${stage} gün içinde`, en: `Due within ${stage} days` };
}

function dayLabel(day: string): Text {
  const parts = day.split('-').reverse();
  return { tr: parts.join('.'), en: parts.join('/') };
}

const INTRODUCTION = {
  tr: 'Aşağıdaki ekipmanlarınızın periyodik kontrol tarihi yaklaşıyor veya geçti. Müşteri portalından ekipmanları seçerek kontrol talep edebilirsiniz.',
  en: 'The periodic inspection of the equipment below is coming up or overdue. In the customer portal you can select items and request an inspection.',
};
const SHORTENED = {
  tr: 'Burada tarihi en erken olan {shown} ekipman yer alıyor; listenin tamamı portalda.',
  en: 'The {shown} items with the earliest dates are listed here; the portal has them all.',
};
const TURNING_OFF = {
  tr: 'Bu hatırlatmaları profil sayfanızdan kapatabilirsiniz: {profile}',
  en: 'You can turn these reminders off on your profile page: {profile}',
};

export function digestLetter({ counts, items }: Digest, accountId: string): Letter {
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return {
    subject: {
      tr: 'Periyodik kontrol hatırlatması: {total} ekipman',
      en: `Inspection reminder: {total} ${total === 1 ? 'item' : 'items'}`,
    },
    paragraphs: [INTRODUCTION, ...(total > items.length ? [SHORTENED] : []), TURNING_OFF],
    params: { total, shown: items.length, profile: publicLink(APP.profile) },
    facts: [
      ...STAGES.filter((stage) => counts[stage]).map((stage) => ({
        label: stageLabel(stage),
        value: String(counts[stage]),
      })),
      ...items.map((item) => ({ label: dayLabel(item.nextDueDate), value: itemLine(item) })),
    ],
    action: {
      label: { tr: 'Ekipmanları görüntüle', en: 'View your equipment' },
      url: publicLink(PORTAL.equipment),
    },
    aboutId: accountId,
  };
}
