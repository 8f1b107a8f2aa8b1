// Which words are hidden with a student's name.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createMask } from "../../kit/src/review/web/names.js";

const TEMPLATE = "pub struct Ball; // The paddle moves.";

/** @type {[string[], string, string][]} Identifiers, text, and that text with `#` for what is hidden. */
const CASES = [
  [["Givenname Familyname"], "// by FAMILYNAME, givenname", "// by #, #"],
  [["familynamegivenname_4821"], "Givenname Familyname (4821), 48 blocks", "# # (#), 48 blocks"],
  [["Givenname Familyname"], "src/givenname_ball.rs: GivennameGame, gfamilyname", "src/#_ball.rs: #Game, #"],
  [["Prénom Nom-Composé"], "prenom, Compose\u0301", "#, #"],
  [["student-03"], "sources/student-03 has 03 rows", "sources/# has 03 rows"],
  [["姓名"], "// 作者姓名", "// #"],
  [["a(b"], "a(b", "#"],
  [["Givenname Ball"], "Givenname's Ball", "#'s Ball"],
  [[], "anything", "anything"],
];

for (const [identifiers, text, expected] of CASES) {
  test(text, () => assert.equal(createMask(identifiers, TEMPLATE)(text).replace(/▒+/g, "#"), expected));
}
