import type { Locator } from '@playwright/test';

const FROM_WORD = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style>p.MsoNormal{color:red}</style></head><body><!--StartFragment-->
<h1><span style='font-family:Calibri;color:#2F5496'>Kapsam</span></h1>
<p class=MsoNormal style='text-align:center'><b><span style='font-size:20pt'>Kalın</span></b> metin<o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
<p class=MsoListParagraphCxSpFirst style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>·&nbsp;&nbsp;</span><![endif]>Ultrasonik</p>
<p class=MsoListParagraphCxSpLast style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>·&nbsp;&nbsp;</span><![endif]>Radyografi</p>
<p class=MsoNormal><img src="file:///C:/Temp/clip_image002.png"></p>
<!--EndFragment--></body></html>`;

/** What must be left of it. */
export const CLEANED =
  '<h2>Kapsam</h2><p><strong>Kalın</strong> metin</p><ul><li><p>Ultrasonik</p></li><li><p>Radyografi</p></li></ul>';

export async function pasteFromWord(editor: Locator): Promise<void> {
  await editor.click();
  await editor.evaluate((element, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    clipboardData.setData('text/plain', 'Kapsam');
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  }, FROM_WORD);
}
