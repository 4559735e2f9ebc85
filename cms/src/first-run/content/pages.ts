import { HERO_SLUG } from '@mihenk/shared/content/lists/items';
import { richText, type Entry } from './entry';

export const hero: Entry<'items'> = {
  slug: HERO_SLUG,
  title: 'Güven, ölçümle başlar',
  titleEn: 'Confidence starts with measurement',
  content: richText`<p>Kaynaktan basınçlı kaba, vinçten ham malzemeye: tesisinizin güvenle çalıştığını bağımsız muayene ve laboratuvar testleriyle belgeliyoruz.</p>`,
  contentEn: richText`<p>From welds to pressure vessels, from cranes to raw material: independent inspection and laboratory testing that shows your plant is safe to run.</p>`,
};

const about: Entry<'items'> = {
  slug: 'about',
  title: 'Hakkımızda',
  titleEn: 'About Us',
  content: richText`<p>Mihenk taşı, altının ayarını ona zarar vermeden ortaya çıkarır. Biz de yirmi beş yılı aşkın süredir sanayi için aynı işi yapıyoruz: ölçüyor, standartla karşılaştırıyor ve sonucu olduğu gibi yazıyoruz.</p>
  <h2>Bağımsızlık</h2>
  <p>Muayene ettiğimiz ekipmanı tasarlamaz, üretmez, satmaz ve onarmayız. Hiçbir çalışanımızın ücreti, muayenenin sonucuna bağlı değildir.</p>
  <h2>Yetkinlik ve akreditasyon</h2>
  <p>Muayene hizmetlerimizi TS EN ISO/IEC 17020’ye, akredite laboratuvarımızı TS EN ISO/IEC 17025’e göre yürütürüz. Ekibimiz makine ve metalurji mühendislerinden, kaynak mühendislerinden ve EN ISO 9712 belgeli muayene personelinden oluşur. Belgelerimiz <a href="/documents">döküman kütüphanesinde</a> yer alır.</p>
  <h2>Size verdiğimiz sözler</h2>
  <ul><li><strong>İzlenebilir ölçüm.</strong> Her cihazın kalibrasyonu ulusal ölçüm standartlarına kadar izlenebilir.</li>
  <li><strong>Anlaşılır rapor.</strong> Neyin, nasıl muayene edildiği ve ne bulunduğu açıkça yazılır.</li>
  <li><strong>Gizlilik.</strong> Raporlarınızı yalnızca siz ve yetki verdiğiniz kişiler görür.</li>
  <li><strong>İtiraz hakkı.</strong> Bir sonuca itiraz ederseniz, o işte görev almamış bir uzman inceler.</li></ul>`,
  contentEn: richText`<p>“Mihenk” is Turkish for touchstone, which reveals the fineness of gold without harming it. For more than twenty-five years we have done the same for industry: we measure, compare with the standard, and write down the result as it is.</p>
  <h2>Independence</h2>
  <p>We do not design, make, sell or repair the equipment that we inspect. Nobody’s pay here depends on the outcome of an inspection.</p>
  <h2>Competence and accreditation</h2>
  <p>We run our inspections to EN ISO/IEC 17020 and our accredited laboratory to EN ISO/IEC 17025. Our team is made up of mechanical, metallurgical and welding engineers and of testing personnel certified to EN ISO 9712. Our certificates are in the <a href="/en/documents">document library</a>.</p>
  <h2>What we promise</h2>
  <ul><li><strong>Traceable measurement.</strong> Every instrument’s calibration can be traced to national measurement standards.</li>
  <li><strong>Clear reports.</strong> They say plainly what was examined, how, and what was found.</li>
  <li><strong>Confidentiality.</strong> Only you and those you authorise see your reports.</li>
  <li><strong>A right of appeal.</strong> If you dispute a result, a specialist who had no part in the job reviews it.</li></ul>`,
};

const laboratory: Entry<'items'> = {
  slug: 'laboratory',
  title: 'Laboratuvar Testleri',
  titleEn: 'Laboratory Tests',
  content: richText`<p>Metal malzemelerin ve kaynaklı birleştirmelerin mekanik, kimyasal ve metalografik deneylerini TS EN ISO/IEC 17025’e göre yapıyoruz. Süreler, numunenin laboratuvara kabulünden başlar; deneylere tanık olarak katılabilirsiniz.</p>`,
  contentEn: richText`<p>We carry out mechanical, chemical and metallographic tests on metals and welded joints to EN ISO/IEC 17025. Turnaround runs from the day the laboratory accepts the sample, and you are welcome to witness the tests.</p>`,
};

export const pages = [about, laboratory];
