"""Uses the report of `examples/awkward_class.rs`, in the folder $RESULTS, as a person would."""

import base64
import os
import shutil
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.ui import Select, WebDriverWait

RESULTS = Path(os.environ["RESULTS"]).resolve()
AWKWARD = (RESULTS / "awkward.txt").read_text()
FAULTY = "students/student-6.html"

# Gives the share of pixels that clearly differ in each 104 x 120 cell of two pictures. The font is
# the browser's, so for the text it gives the edges of each picture's ink instead.
COMPARE = """
const [first, second, done] = arguments;
const pixels = async (data) => {
  const image = Object.assign(new Image(), { src: "data:image/png;base64," + data });
  await image.decode();
  const pen = new OffscreenCanvas(640, 480).getContext("2d");
  pen.drawImage(image, 0, 0, 640, 480);
  return pen.getImageData(0, 0, 640, 480).data;
};
Promise.all([pixels(first), pixels(second)]).then(([a, b]) => {
  const cells = Array(7 * 4).fill(0);
  const inks = [[], []];
  for (let at = 0; at < 640 * 480; at++) {
    const [x, y] = [at % 640, Math.floor(at / 640)];
    const differs = [0, 1, 2].some((part) => Math.abs(a[4 * at + part] - b[4 * at + part]) > 90);
    if (x > 190 && y > 260 && y < 360) {
      [a, b].forEach((picture, which) => picture[4 * at] < 128 && inks[which].push([x, y]));
    } else {
      cells[Math.floor(x / 104) + 7 * Math.floor(y / 120)] += differs / (104 * 120);
    }
  }
  const edges = (ink) => [Math.min, Math.max].flatMap((end) =>
    [0, 1].map((axis) => end(...ink.map((point) => point[axis]))));
  done([cells, ...inks.map(edges)]);
});
"""


def setUpModule():
    global browser
    options = webdriver.ChromeOptions()
    options.add_argument("--headless=new")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium has no sandbox for root.
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    options.add_experimental_option("prefs", {"download.default_directory": str(RESULTS)})
    browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    unittest.addModuleCleanup(browser.quit)


def visit(page, width=1200):
    metrics = {"width": width, "height": 900, "deviceScaleFactor": 2, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    browser.get("about:blank")  # Visiting the current page would keep its history state.
    browser.get((RESULTS / page).as_uri())


def find(selector):
    return browser.find_element("css selector", selector)


def texts(selector):
    found = browser.find_elements("css selector", selector)
    return [element.text for element in found if element.is_displayed()]


def wait_until(condition):
    WebDriverWait(browser, 60, poll_frequency=0.05).until(lambda _: condition())


def canvas_png():
    return browser.execute_script("return arguments[0].toDataURL()", find("canvas")).split(",")[1]


class Report(unittest.TestCase):
    def tearDown(self):
        self.assertEqual(browser.get_log("browser"), [])

    def assert_like_the_framework(self, png):
        expected = base64.b64encode((RESULTS / "expected.png").read_bytes()).decode()
        cells, edges, expected_edges = browser.execute_async_script(COMPARE, png, expected)
        for index, share in enumerate(cells):
            self.assertLess(share, 0.004, f"cell {index}")
        for edge, expected_edge in zip(edges, expected_edges):
            self.assertAlmostEqual(edge, expected_edge, delta=4)

    def test_what_needs_a_human_comes_first(self):
        visit("index.html")
        self.assertEqual(texts("main h2")[0], "Needs a human 3")
        self.assertEqual(texts(".concerns a"), ["student-3", "student-2", "student-5"])
        find(".concerns a").send_keys(Keys.ENTER)
        wait_until(lambda: texts("h1") == ["student-3"])

    def test_the_table_sorts_by_keyboard(self):
        visit("index.html")
        self.assertEqual(texts("tbody th")[-3:], ["student-10", "student-11", "student-12"])
        ascending = ["–", "–", "10"] + ["27.5"] * 8 + ["100"]
        for expected in (ascending, ascending[::-1]):
            find("thead th:nth-child(2) button").send_keys(Keys.ENTER)
            self.assertEqual(texts(".mark b"), expected)
        self.assertEqual(find("[aria-sort=descending]").text, "Mark")

    def test_the_table_filters(self):
        visit("index.html")
        find("#search").send_keys("STUDENT-11")
        self.assertEqual(texts("tbody th"), ["student-11"])
        find("[data-show='failed:wall-bounce']").click()
        self.assertEqual(find("#shown").text, "8 of 12")
        Select(find("#show")).select_by_value("late")
        self.assertEqual(texts("tbody th small"), ["student-4"])
        Select(find("#show")).select_by_value("overridden")
        self.assertTrue(find("#nobody").is_displayed())

    def test_sorting_survives_back(self):
        visit("index.html")
        for _ in range(2):
            find("thead th:nth-child(2) button").click()
        find("[data-show='failed:wall-bounce']").click()
        expected = texts("tbody th")
        find("tbody tr:not([hidden]) a").click()
        wait_until(lambda: "students/" in browser.current_url)
        browser.back()
        wait_until(lambda: texts("tbody th") == expected)
        self.assertEqual(find("[aria-sort=descending]").text, "Mark")
        browser.refresh()
        self.assertEqual(find("[aria-sort=descending]").text, "Mark")
        self.assertEqual(texts("tbody th"), expected)

    def test_search_finds_letters_with_strokes_and_blocked_rules(self):
        visit("index.html")
        for query, expected in [("lukasz oberg", 1), ("ŁUKASZ ØBERG", 1), ("game-over blocked", 8)]:
            find("#search").clear()
            find("#search").send_keys(query)
            self.assertEqual(find("#shown").text, f"{expected} of 12", query)

    def test_the_handout_has_contents_at_every_width_and_a_skip_link(self):
        for width in (340, 800, 1400):
            with self.subTest(width):
                visit("handout/handout.html", width)
                self.assertIn("Marks", texts("nav a"))
                self.assertEqual(find(".to-contents").is_displayed(), width < 1400)
                ActionChains(browser).send_keys(Keys.TAB, Keys.ENTER).perform()
                self.assertEqual(browser.switch_to.active_element.tag_name, "main")

    def test_the_film_scrubs_and_plays_past_the_failure_and_returns_to_it(self):
        visit(FAULTY)
        find(".controls input").send_keys(Keys.HOME)
        first = canvas_png()
        find(".controls input").send_keys(Keys.ARROW_RIGHT * 10)
        self.assertEqual(find("figcaption").text, "Tick 70 · key-down left")
        self.assertNotEqual(canvas_png(), first)
        record_captions = """window.captions = [];
            const push = (change) => captions.push(change.addedNodes[0].textContent);
            new MutationObserver((changes) => changes.forEach(push))
                .observe(arguments[0], { childList: true });"""
        browser.execute_script(record_captions, find("figcaption"))
        find(".play").send_keys(Keys.SPACE)
        wait_until(lambda: find(".play").text == "Play")
        captions = browser.execute_script("return captions")
        failure = "Tick 119 · the moment of the failure"
        self.assertEqual(captions[-2:], ["Tick 125", failure])
        self.assertIn(failure, captions[:-2])

    def test_the_film_pauses(self):
        visit(FAULTY)
        press_twice = "return [0, 1].map(() => (arguments[0].click(), arguments[0].textContent))"
        self.assertEqual(browser.execute_script(press_twice, find(".play")), ["Pause", "Play"])

    def test_the_still_and_the_film_match_the_framework(self):
        visit(FAULTY)
        # On whole pixels and at its own size, so that only the drawing can differ.
        place = "position: fixed; top: 0; left: 0; width: 640px; border: 0; border-radius: 0"
        browser.execute_script("arguments[0].style.cssText = arguments[1]", find(".screen"), place)
        self.assert_like_the_framework(find(".screen").screenshot_as_base64)
        find(".controls input").send_keys(Keys.END, Keys.ARROW_LEFT * 2)
        self.assert_like_the_framework(canvas_png())

    def test_the_replay_is_saved_under_the_name_in_the_command(self):
        visit(FAULTY)
        find(".save").send_keys(Keys.ENTER)
        saved = RESULTS / find(".command").text.split()[4]
        self.assertTrue(find(".command").text.endswith("--last 7"))
        wait_until(lambda: saved.exists() and saved.read_text().endswith("end 119\n"))
        self.assertTrue(saved.read_text().startswith("breakout-replay 1\nseed 424242\n"))

    def test_awkward_text_stays_text_and_fits_a_phone(self):
        for page in ["index.html"] + [f"students/student-{n}.html" for n in (2, 3, 4, 5)]:
            with self.subTest(page):
                visit(page, width=340)
                self.assertIn(AWKWARD, find("main").get_attribute("textContent"))
                self.assertEqual(browser.find_elements("css selector", "img"), [])
                self.assertNotEqual(browser.title, "ran")
                overflow = "const all = document.documentElement; return all.scrollWidth - all.clientWidth"
                self.assertEqual(browser.execute_script(overflow), 0)

    def test_the_policy_stops_any_other_script(self):
        visit(FAULTY)
        browser.execute_script(
            "document.body.append(Object.assign(document.createElement('script'),"
            " { textContent: 'document.title = `ran`' }))"
        )
        self.assertNotEqual(browser.title, "ran")
        self.assertIn("Content Security Policy", browser.get_log("browser")[0]["message"])


if __name__ == "__main__":
    unittest.main()
