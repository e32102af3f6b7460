"""`status --format html`, as Chromium shows it."""

import html
import json
import os
import re

import pytest

from support import environment, run, tool
from support.function import Functions
from support.states import PASSWORD, Cluster, LogGroup, resource, state
from support.website import website

HOSTILE = '</code></td><img src=x onerror="document.title=1"><script>document.title=2</script>&lt;'

# The page has no script, so one around it reports what the browser has made of it.
OBSERVER = """<!doctype html><pre id=seen></pre><iframe src=review.html width=900 onload='
  const page = this.contentDocument, all = (what, root = page) => [...root.querySelectorAll(what)];
  const rows = what => all(what + " tr").map(row => all("td", row).map(cell => cell.innerText));
  seen.textContent = JSON.stringify({
    title: page.title,
    elements: [...new Set(all("*").map(element => element.localName))],
    loaded: this.contentWindow.performance.getEntriesByType("resource").length,
    headings: all("h2").map(heading => heading.innerText),
    teams: rows("#teams").slice(1),
    drift: rows(".drift").filter(row => row.length),
    unchecked: rows("#unchecked").slice(1),
    colours: ["span.high", "td"].map(what => getComputedStyle(page.querySelector(what)).color),
    overflows: page.documentElement.scrollWidth > page.documentElement.clientWidth,
  })'></iframe>"""


def observe(page, folder):
    (folder / "review.html").write_text(page, encoding="utf-8")
    (folder / "index.html").write_text(OBSERVER)
    switches = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    switches += " disable-component-update disable-sync dump-dom"
    # Chromium's sandbox refuses to run as root.
    switches += " no-sandbox" * (os.geteuid() == 0)
    browser = [tool("chromium", "google-chrome"), *(f"--{name}" for name in switches.split())]
    with website(folder) as url:
        command = [*browser, f"--user-data-dir={folder / 'profile'}", url]
        shown = run(command, env=environment(), timeout=300).stdout
    return json.loads(html.unescape(re.search(r'<pre id="seen">(.*?)</pre>', shown, re.S)[1]))


@pytest.fixture
def page(aws, job):
    cluster, group = Cluster(aws), LogGroup(aws)
    unknown = resource("aws_glue_job", "etl", id="etl")
    job.upload("data/orders.tfstate", state(cluster.recorded(), unknown))
    job.upload("<b>web.tfstate", state(group.recorded(Owner=HOSTILE, Long="x" * 250)))
    cluster.keep_backups_for(1)
    functions = Functions(job)
    functions.configure(f'[[topic]]\narn = "{job.topic}"\nsources = ["{job.prefix}data/*"]')
    functions.audit()
    functions.work()
    return job.run("status", "--ledger", job.ledger, "--format", "html").stdout


def test_the_page_shows_each_teams_drift_and_keeps_users_text_as_text(job, page, tmp_path):
    seen = observe(page, tmp_path)

    team = job.topic.rpartition(":")[2]
    assert seen["teams"] == [
        [team, "1", "0", "1", "0", "0", "1 of 1", "1 of 2"],
        ["No team", "0", "2", "2", "0", "0", "1 of 1", "1 of 1"],
    ]
    assert {f"{team}: 1 open change", "No team: 2 open changes"} <= set(seen["headings"])
    assert [row[0] for row in seen["drift"]] == ["high", "normal", "normal"]
    assert "backup_retention_period: 7 -> 1" in seen["drift"][0][3]
    ((why, _, resources),) = seen["unchecked"]
    assert why.startswith("unsupported") and resources == "aws_glue_job.etl"
    assert len(set(seen["colours"])) == 2 and not seen["overflows"]

    assert f"{job.prefix}<b>web.tfstate" in seen["drift"][1][2]
    assert any("</code></td><img src=x" in row[3] for row in seen["drift"])
    assert {"b", "img", "script", "link"}.isdisjoint(seen["elements"])
    assert (seen["title"], seen["loaded"]) == ("truedrift", 0)
    assert PASSWORD not in page
