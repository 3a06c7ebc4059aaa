"""The page picks the plural that gettext picks, in any language that someone may add."""

from gettext import c2py

import pytest
from babel import Locale
from babel.localedata import locale_identifiers
from babel.messages import Catalog

from linkhall_service.http.routes.page_languages import plural_forms

pytestmark = pytest.mark.slow

CODES = [*sorted(code for code in locale_identifiers() if "_" not in code), "pt_BR", "pt_PT"]
CODES.remove("en")  # It has no catalogue.
NUMBERS = [*range(325), 999, 1001, 1011, 1021, 1100, 49_999]
ONE_AND_OTHERS = "nplurals=2; plural=(n != 1);"

PICK = """async ([catalogues, numbers]) => {
  const { tn, useLanguage } = await import("/web/app/language.js");
  const picked = [];
  for (const [code, forms] of catalogues) {
    window.fetch = async () => Response.json({ ...forms, sentences: { card: [..."012345"] } });
    await useLanguage(code);
    picked.push(numbers.map((n) => tn("card", "cards", n)).join(""));
  }
  return picked;
}"""


def catalogue_of(code, formula=None):
    catalogue = Catalog(code)
    if formula:
        catalogue.mime_headers = [("Plural-Forms", formula)]
    return catalogue


def test_each_language_under_babels_formula_and_under_the_plainest(room):
    ada = room.arrive("Ada")
    ada.sees("Pull up a chair.")
    assert len(CODES) > 200
    for formula in (None, ONE_AND_OTHERS):
        catalogues = {code: catalogue_of(code, formula) for code in CODES}
        served = [[code, plural_forms(catalogue, code)] for code, catalogue in catalogues.items()]
        picked = dict(zip(CODES, ada.page.evaluate(PICK, [served, NUMBERS]), strict=True))
        for code, catalogue in catalogues.items():
            wanted = map(c2py(catalogue.plural_expr), NUMBERS)
            assert picked[code] == "".join(map(str, wanted)), code


def test_a_category_that_holds_0_and_1_gets_the_form_of_1():
    codes = [code for code in CODES if {*map(Locale.parse(code).plural_form, (0, 1))} == {"one"}]
    assert {"pt", "fr", "hi"} <= set(codes)
    forms = {
        code: plural_forms(catalogue_of(code, ONE_AND_OTHERS), code)["forms"] for code in codes
    }
    assert (forms["pt"], forms["hi"]) == ({"one": 0, "many": 1, "other": 1}, {"one": 0, "other": 1})
    # Some languages count 2, or 21 and 31, as "one" too. Most of that category is then a plural.
    only = [c for c in codes if "one" not in map(Locale.parse(c).plural_form, range(2, 200))]
    assert {forms[code]["one"] for code in only} == {0}
