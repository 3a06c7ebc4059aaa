# ruff: noqa: E501
"""Faces in many languages, each with the code page that its spreadsheets use."""

from itertools import permutations

from linkhall_domain.games.links.decks.files import built_in

FACES = {
    ("cp1251", "Windows-1251"): "Жёлтый|Круглый|Живёт в воде|Сделано из дерева|Можно съесть|Тяжелее кошки",
    ("koi8-r", "KOI8-R"): "Жёлтый|Круглый|Живёт в воде|Сделано из дерева|Можно съесть|Тяжелее кошки",
    ("cp866", "IBM866"): "Жёлтый|Круглый|Живёт в воде|Сделано из дерева|Можно съесть|Тяжелее кошки",
    ("mac-cyrillic", "Mac Cyrillic"): "Жёлтый|Круглый|Живёт в воде|Сделано из дерева|Можно съесть|Тяжелее кошки",
    ("cp1252", "Windows-1252"): "Doré|Très léger|Vit dans la forêt|À la maison|Glacé|En été",
    ("cp1250", "Windows-1250", "pl"): "Żółty|Okrągły|Żyje w wodzie|Można zjeść|Cięższy od kota|Miękki",
    ("cp1250", "Windows-1250", "cs"): "Žlutý|Červený|Žije ve vodě|Ze dřeva|Dá se sníst|Těžší než kočka",
    ("cp1250", "Windows-1250", "hu"): "Sárga|Gömbölyű|Vízben él|Fából készült|Ehető|Erdőben nő",
    ("cp1250", "Windows-1250", "hr"): "Žuto|Živi u vodi|Može se jesti|Veće od mačke|U kući|Smeđe",
    ("cp1250", "Windows-1250", "ro"): "Roşu|Trăieşte în apă|Se mănâncă|Făcut din lemn|Ascuţit|În casă",
    ("cp1253", "Windows-1253"): "Κίτρινο|Στρογγυλό|Ζει στο νερό|Από ξύλο|Τρώγεται|Πιο βαρύ από γάτα",
    ("cp1254", "Windows-1254"): "Sarı|Yeşil|Suda yaşar|Ağaçtan yapılmış|Küçük|Kediden ağır",
    ("cp1255", "Windows-1255"): "צהוב|עגול|חי במים|עשוי מעץ|אפשר לאכול|כבד יותר מחתול",
    ("cp1256", "Windows-1256"): "أصفر|مستدير|يعيش في الماء|مصنوع من الخشب|يمكن أكله|أثقل من قطة",
    ("cp1257", "Windows-1257"): "Žalias|Gyvena miške|Sunkesnis už katę|Minkštas|Turi sparnų|Iš plytų ir kėdė",
    ("gbk", "GBK"): "黄色的|圆形的|生活在水里|木头做的|可以吃|比猫重",
    ("big5", "Big5"): "黃色的|圓形的|生活在水裡|木頭做的|可以吃|比貓重",
    ("cp932", "Shift JIS"): "黄色い|丸い|水の中にすむ|木でできている|食べられる|猫より重い",
    ("euc_jp", "EUC-JP"): "黄色い|丸い|水の中にすむ|木でできている|食べられる|猫より重い",
    ("cp874", "Windows-874"): "สีเหลือง|กลม|อยู่ในน้ำ|ทำจากไม้|กินได้|หนักกว่าแมว",
    ("cp949", "EUC-KR"): "노란색|둥글다|물에 산다|나무로 만든 것|먹을 수 있다|고양이보다 무겁다",
    ("mac-roman", "Mac Roman", "fr"): "Doré|Très léger|Vit dans la forêt|À la maison|Glacé|En été",
    ("mac-roman", "Mac Roman", "de"): "Grün|Größer als ein Bär|Süß|In der Küche|Gefährlich|Schön",
    ("mac-roman", "Mac Roman", "it"): "Più grande|In città|Si può bere|Caffè|Opera dell’uomo|È vivo",
}  # fmt: skip

WESTERN = [
    "In a café|Round",
    "Crème brûlée|Piñata|Naïve|Smörgåsbord",
    "Crème fraîche|From Yucatán",
    "Like crème|From Yucatán",
    "Più grande|In città|Si può bere|Caffè|Opera dell’uomo|È vivo",
    "Größer als ein Bär|Süß|Äußerst schön|Übel",
    "Não é pão|Coração|Põe ovos|Três",
    "¿Qué es?|¡Pequeño!|Más que un pingüino|1º",
    "Blå|Større end en bær|Æble|Sød",
    "Þungt|Rauður|Grænt|Býr í sjó",
    "Hyvää|Pöllö|Jäätelö|Määrää",
    "Créé à Noël|Œuf|« Sœur »|Ça",
    "Costs under £5 or €6|“Hot” – or not…|Over 1 m²|Below 0 °C|½ a loaf|5 × 5 µm",
    "Þýðing|Blátt",
    "Costs €€€|Round",
    "Won´t float|Brand™",
    "CAFÉ|PIÑATA|Kuuluu työhön|Hääyö",
]


def faces_of(deck_id):
    return [face for card in built_in(deck_id).cards for face in (card.front, card.back)]


def full_decks():
    """A name, a code page, its name in the warning, and the faces of a deck that can be played."""
    for page, faces in FACES.items():
        lines = [" ".join(three) for three in permutations(faces.split("|"), 3)]
        yield " ".join(page[1:]), *page[:2], lines
    yield "Italian on Windows", "cp1252", "Windows-1252", faces_of("it")
    yield "Italian on a Mac", "mac-roman", "Mac Roman", faces_of("it")
    for faces in WESTERN:
        yield f"English with {faces!a}", "cp1252", "Windows-1252", faces_of("en") + faces.split("|")


def saved_as(encoding, faces):
    rows = (f"{front};{back};green" for front, back in zip(faces[::2], faces[1::2], strict=True))
    return "\r\n".join(["front;back;colour", *rows, ""]).encode(encoding)
