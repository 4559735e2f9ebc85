import { IMPORT_LIMITS } from '../contracts/import-limits';
import type { ErrorDefinitions } from './definition';

const { rows, unpackedMb } = IMPORT_LIMITS;

export const importErrors = {
  import_too_many_rows: {
    status: 413,
    tr: `Bir dosyada en fazla ${rows.toLocaleString('tr')} satır olabilir. Listeyi birkaç dosyaya bölün.`,
    en: `A file can hold at most ${rows.toLocaleString('en')} rows. Split the list into several files.`,
  },
  import_unpacks_too_large: {
    status: 413,
    tr: `Dosyanın içeriği açıldığında çok büyük (sınır ${unpackedMb} MB). Yalnızca listeyi yeni bir çalışma kitabına kopyalayın.`,
    en: `The file’s content is too large once unpacked (the limit is ${unpackedMb} MB). Copy only the list into a new workbook.`,
  },
  import_too_heavy: {
    status: 413,
    tr: 'Dosya, okunamayacak kadar çok hücre içeriyor. Gereksiz sütunları silin veya listeyi birkaç dosyaya bölün.',
    en: 'The file holds too many cells to be read. Delete the columns that are not needed, or split the list into several files.',
  },
  import_busy: {
    status: 429,
    tr: 'Şu anda başka dosyalar içe aktarılıyor. Lütfen biraz sonra tekrar deneyin.',
    en: 'Other files are being imported right now. Please try again shortly.',
  },
  import_conflict: {
    status: 409,
    tr: 'İçe aktarma sırasında kayıtlar değişti; hiçbir şey kaydedilmedi. Lütfen tekrar deneyin.',
    en: 'The records changed during the import, and nothing was saved. Please try again.',
  },
  import_damaged: {
    status: 400,
    tr: 'Dosya bozuk veya eksik. Excel’de açıp yeniden kaydedin.',
    en: 'The file is damaged or incomplete. Open it in Excel and save it again.',
  },
  import_password: {
    status: 400,
    tr: 'Dosya parolayla korunuyor. Parolayı kaldırıp yeniden kaydedin.',
    en: 'The file is protected by a password. Remove the password and save it again.',
  },
  import_other_format: {
    status: 400,
    tr: 'Dosya {format} biçiminde. Açın ve “Farklı Kaydet” ile Excel Çalışma Kitabı (.xlsx) veya CSV olarak kaydedin.',
    en: 'The file is in the {format} format. Open it and use “Save As” to make it an Excel Workbook (.xlsx) or CSV.',
  },
  import_not_a_table: {
    status: 400,
    tr: 'Bu dosya bir XLSX veya CSV tablosu değil.',
    en: 'This file is not an XLSX or CSV table.',
  },
  import_no_such_sheet: {
    status: 400,
    tr: 'Dosyada “{sheet}” adlı bir sayfa yok.',
    en: 'The file has no sheet named “{sheet}”.',
  },
  import_mapping: {
    status: 400,
    tr: 'Sütun eşlemesi A:name,B:serialNumber biçiminde olmalı; her sütun ve alan bir kez geçmelidir.',
    en: 'A mapping is written as A:name,B:serialNumber, with each column and each field once.',
  },
  import_unclosed_quote: {
    status: 400,
    tr: '{row}. satırda açılan tırnak işareti (") kapanmıyor.',
    en: 'A quotation mark (") that opens in row {row} is not closed.',
  },

  // These are listed by row and column.
  import_no_rows: {
    status: 400,
    tr: 'İçe aktarılacak satır bulunamadı.',
    en: 'There are no rows to import.',
  },
  import_no_name_column: {
    status: 400,
    tr: 'Ad sütunu bulunamadı. Sütunları eşleyin veya şablondaki başlıkları kullanın.',
    en: 'No column of names was found. Map the columns, or use the titles of the template.',
  },
  import_column_twice: {
    status: 400,
    tr: 'Bu sütun, {other} sütunuyla aynı bilgiyi veriyor. Hangisinin okunacağını eşlemede seçin.',
    en: 'This column stands for the same field as column {other}. Choose in the mapping which one is read.',
  },
  import_row_too_wide: {
    status: 400,
    tr: 'Bu satırda başlıktan fazla sütun var. Ayraç içeren bir değer tırnak içine alınmamış olabilir.',
    en: 'This row has more columns than the header. A value that holds the separator may lack its quotation marks.',
  },
  import_name_missing: { status: 400, tr: 'Ad boş bırakılamaz.', en: 'The name cannot be empty.' },
  import_cell_error: {
    status: 400,
    tr: 'Hücrede değer yerine bir hata veya hesaplanmamış bir formül var ({value}).',
    en: 'The cell holds an error or an uncalculated formula ({value}) in place of a value.',
  },
  import_cell_encoding: {
    status: 400,
    tr: 'Hücredeki bazı harfler bozulmuş. Düzeltip dosyayı XLSX olarak kaydedin.',
    en: 'Some letters in the cell are garbled. Correct them and save the file as XLSX.',
  },
  import_cell_became_date: {
    status: 400,
    tr: 'Excel bu değeri tarihe çevirmiş. Sütunu Metin olarak biçimlendirip değeri yeniden yazın.',
    en: 'Excel has turned this value into a date. Format the column as Text and type the value again.',
  },
  import_cell_shortened: {
    status: 400,
    tr: 'Excel bu numarayı sayıya çevirip kısaltmış ({value}). Sütunu Metin olarak biçimlendirip numarayı yeniden yazın.',
    en: 'Excel has taken this for a quantity and shortened it ({value}). Format the column as Text and type it again.',
  },
  import_cell_lost_zero: {
    status: 400,
    tr: '{value} bir vergi numarası için kısa; Excel baştaki sıfırı silmiş olabilir. Sütunu Metin olarak biçimlendirip numarayı yeniden yazın.',
    en: '{value} is short for a tax number; Excel may have dropped its leading zero. Format the column as Text and type it again.',
  },
  import_cell_number: {
    status: 400,
    tr: '“{value}” bir tam sayı değil.',
    en: '“{value}” is not a whole number.',
  },
  import_cell_date: {
    status: 400,
    tr: '“{value}” tarih olarak okunamadı. Gün, ay ve yılı 05.03.2026 gibi yazın.',
    en: '“{value}” could not be read as a date. Write the day, month and year, as in 05.03.2026.',
  },
  import_cell_no_such_day: {
    status: 400,
    tr: 'Takvimde “{value}” diye bir gün yok.',
    en: 'There is no such day as “{value}”.',
  },
  import_cell_month_first: {
    status: 400,
    tr: '“{value}” tarihinde ay önce yazılmış. Tarihler gün önce okunur; bu sütundaki diğer tarihleri de denetleyin.',
    en: '“{value}” has the month first. Dates are read day first, so check the other dates in this column too.',
  },
  import_cell_status: {
    status: 400,
    tr: '“{value}” anlaşılamadı. “Kullanımda” veya “Kullanım dışı” yazın.',
    en: '“{value}” was not understood. Write “In service” or “Retired”.',
  },
  import_repeated: {
    status: 400,
    tr: '“{value}”, {other}. satırda da geçiyor.',
    en: '“{value}” is also in row {other}.',
  },
  import_same_record: {
    status: 400,
    tr: 'Bu satır, {other}. satırla aynı kaydı gösteriyor.',
    en: 'This row stands for the same record as row {other}.',
  },
  import_unknown_record: {
    status: 400,
    tr: 'Bu numarayla bir kayıt bulunamadı. Yeni kayıt eklemek için ad sütunu gerekir.',
    en: 'No record has this number. To add one, the file needs a column of names.',
  },
  import_which_item: {
    status: 400,
    tr: 'Bu adla birden çok ekipman kayıtlı. Her birine önce kendi sayfasında, sonra dosyada bir seri numarası verin.',
    en: 'Several items have this name. Give each a serial number, first on its own page and then in the file.',
  },
  import_which_organization: {
    status: 400,
    tr: 'Bu satıra uyan birden çok firma kayıtlı. Adı ve vergi numarasını birlikte yazın.',
    en: 'Several organizations fit this row. Give both the name and the tax number.',
  },
  import_other_organization: {
    status: 400,
    tr: 'Bu satır başka bir firmaya ait: “{value}”. Her firmanın ekipmanlarını ayrı içe aktarın.',
    en: 'This row belongs to another organization, “{value}”. Import each organization’s equipment by itself.',
  },

  // These are listed too, and stop nothing.
  import_note_skipped: {
    status: 400,
    tr: 'Bu satır toplam, çizgi, yinelenen başlık veya birim satırı olduğu için atlandı.',
    en: 'This row was skipped as a total, a rule, a repeated header or a row of units.',
  },
  import_note_name_only: {
    status: 400,
    tr: 'Bu satırda yalnızca “{value}” yazıyor ve bir kayıt sayıldı. Ara başlık veya dipnotsa dosyadan silin.',
    en: 'This row holds only “{value}”, and counts as a record. If it is a heading or a footnote, delete it from the file.',
  },
  import_note_alike: {
    status: 400,
    tr: 'Adı ve sahası {other}. satırla aynı, seri numarası da yok. Ayrı bir ekipman sayıldı.',
    en: 'It has the name and site of row {other}, and no serial number. It counts as a separate item.',
  },
  import_note_no_interval: {
    status: 400,
    tr: 'Periyot belli olmadığı için sonraki kontrol tarihi hesaplanamadı.',
    en: 'There is no interval, so the next due date could not be worked out.',
  },
  import_note_report_wins: {
    status: 400,
    tr: 'Bu ekipmanın tarihleri yayımlanmış bir rapordan geliyor ve öyle kalacak.',
    en: 'This item’s dates come from a released report, and stay as they are.',
  },
  import_note_earlier: {
    status: 400,
    tr: 'Bu tarih, kayıtlı son kontrolden daha eski ve onun yerine geçecek. Dosya eski bir liste olabilir.',
    en: 'This date is earlier than the last inspection on record, and replaces it. The file may be an old list.',
  },
  import_note_unfit_ends: {
    status: 400,
    tr: 'Bu ekipman son raporunda uygun bulunmadı. Daha yeni bir kontrol tarihi bu sonucu kaldırır.',
    en: 'The last report found this item unfit. A later inspection date ends that result.',
  },
  import_note_other_sheet: {
    status: 400,
    tr: '“{sheet}” sayfasında da bir liste var. Her seferinde tek sayfa aktarılır; onu ayrıca seçip aktarın.',
    en: 'The sheet “{sheet}” holds a list too. One sheet is imported at a time: choose that one next.',
  },
  import_note_other_name: {
    status: 400,
    tr: 'Dosyada firma “{value}” olarak geçiyor. Ekipmanlar “{chosen}” firmasına aktarılır.',
    en: 'The file names “{value}”. The equipment goes to “{chosen}”.',
  },
  import_note_namesake: {
    status: 400,
    tr: 'Aynı adla, başka vergi numaralı bir firma kayıtlı. Bu satır yeni bir firma sayıldı.',
    en: 'An organization of this name exists under another tax number. This row counts as a new one.',
  },
} as const satisfies ErrorDefinitions;
