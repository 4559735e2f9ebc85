import type { Finding } from '@mihenk/shared/contracts/findings';
import { SEVERITIES, type FindingStep } from '@mihenk/shared/findings';
import type { Language, Text } from '@mihenk/shared/language';
import { ADMIN, PORTAL } from '@mihenk/shared/urls';
import { publicLink } from '../../runtime/current-config';
import type { Letter } from '../mail/render-mail';

type Facts = NonNullable<Letter['facts']>;

const OPEN = { tr: 'Bulguyu aç', en: 'Open the finding' };

const NEWS: Record<FindingStep, { subject: Text; text: Text }> = {
  answer: {
    subject: { tr: 'Bulgu yanıtlandı: {company}', en: 'Finding answered: {company}' },
    text: {
      tr: 'Müşteri bir bulguyu yanıtladı. Yanıtı inceleyip bulguyu kapatabilir veya geri gönderebilirsiniz.',
      en: 'A customer has answered a finding. Review the answer, then close the finding or send it back.',
    },
  },
  sendBack: {
    subject: {
      tr: 'Bulgu için ek işlem gerekiyor: {about}',
      en: 'A finding needs more work: {about}',
    },
    text: {
      tr: 'Yanıtınızı inceledik; bulguyu henüz kapatamıyoruz. Lütfen notumuzu okuyup portaldan yeniden yanıtlayın.',
      en: 'We have reviewed your answer and cannot close the finding yet. Please read our note and answer again in the portal.',
    },
  },
  close: {
    subject: { tr: 'Bulgu kapatıldı: {about}', en: 'Finding closed: {about}' },
    text: {
      tr: 'Aşağıdaki bulguyu kapattık. Bu bulgu için başka bir işlem yapmanız gerekmiyor.',
      en: 'We have closed this finding. There is nothing more for you to do about it.',
    },
  },
  reopen: {
    subject: { tr: 'Bulgu yeniden açıldı: {about}', en: 'Finding reopened: {about}' },
    text: {
      tr: 'Daha önce kapatılan bir bulguyu yeniden açtık. Lütfen notumuzu okuyup portaldan yanıtlayın.',
      en: 'We have reopened a finding that was closed. Please read our note and answer in the portal.',
    },
  },
};

function factsOf(finding: Finding, language: Language): Facts {
  const deadline = new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, {
    dateStyle: 'long',
    timeZone: 'UTC',
  }).format(new Date(finding.deadline));
  return [
    { label: { tr: 'Rapor', en: 'Report' }, value: finding.reportNumber ?? finding.documentName },
    { label: { tr: 'Ekipman', en: 'Equipment' }, value: finding.equipmentName ?? '' },
    { label: { tr: 'Bulgu', en: 'Finding' }, value: finding.text },
    {
      label: { tr: 'Önem derecesi', en: 'Severity' },
      value: SEVERITIES[finding.severity][language],
    },
    {
      label: { tr: 'Son tarih', en: 'Deadline' },
      value: finding.state === 'closed' ? '' : deadline,
    },
    { label: { tr: 'Not', en: 'Note' }, value: finding.entries.at(-1)?.note ?? '' },
  ].filter(({ value }) => value);
}

/** An answer is news to staff, and every other step to the customer. */
export function stepLetter(finding: Finding, step: FindingStep, language: Language): Letter {
  const screen = step === 'answer' ? ADMIN.findings : PORTAL.findings;
  return {
    subject: NEWS[step].subject,
    paragraphs: [NEWS[step].text],
    params: {
      company: finding.organizationName,
      about: finding.equipmentName ?? finding.documentName,
    },
    facts: factsOf(finding, language),
    action: { label: OPEN, url: publicLink(`${screen}?id=${finding.id}`) },
  };
}

export function newFindingsLetter({ documentId, documentName }: Finding): Letter {
  return {
    subject: {
      tr: 'Raporunuza bulgu eklendi: {report}',
      en: 'New findings on your report: {report}',
    },
    paragraphs: [
      {
        tr: 'Raporunuza giderilmesi gereken bir veya daha fazla bulgu eklendi. Son tarihleri portalda görebilir, yaptığınız işlemi bir not ve fotoğrafla bildirebilirsiniz.',
        en: 'One or more findings that need your attention have been added to your report. The portal shows their deadlines, and takes your answer with a note and a photo.',
      },
    ],
    params: { report: documentName },
    action: {
      label: { tr: 'Bulguları aç', en: 'Open the findings' },
      url: publicLink(`${PORTAL.findings}?documentId=${documentId}`),
    },
  };
}
