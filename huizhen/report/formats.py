"""Writes a report as Markdown and as a printable page."""

import re
from html import escape

from huizhen.report.outline import View, headline, outline, standing
from huizhen.state.reports import Report
from huizhen.wording import Voice

_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>|~&#]|^[-+]|(?<=^\d)[.)]")
_XML_FORBIDS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_STYLE = """
body{font:16px/1.6 system-ui,sans-serif;max-width:46em;margin:2em auto;padding:0 1em;color:#1c2726}
h1{font-size:1.6em;margin:0}h2{font-size:1.1em;margin:1.4em 0 .3em;border-bottom:1px solid #ccd6d4}
header p{border-left:.3em solid #2b7a6f;padding:.5em .9em;background:#eef5f3}
.urgent p{border-color:#b45309;background:#fdf3e3}
.emergency p{border-color:#b91c1c;background:#fdeaea}
ul{margin:0;padding-left:1.3em}#told,#method,#sources,#run,small{font-size:.85em;color:#4a5856}
@media print{body{margin:0;max-width:none;font-size:11pt}
h2{break-after:avoid}li{break-inside:avoid}}
"""


def to_markdown(report: Report, say: Voice, view: View = "patient") -> str:
    def text(words: str) -> str:
        return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", " ".join(words.split()))

    blocks = [f"# {text(report.title)}", f"**{text(headline(report, say))}**"]
    blocks += [text(report.summary), f"*{text(standing(report, say))}*"]
    for chapter in outline(report, say, view):
        blocks += [f"## {text(chapter.title)}", "\n".join(f"- {text(x)}" for x in chapter.lines)]
    return "\n\n".join(blocks) + "\n"


def to_html(report: Report, say: Voice, view: View = "patient") -> str:
    body = "".join(
        f'<section id="{escape(c.id)}"><h2>{escape(c.title)}</h2>{bullets(c.lines)}</section>'
        for c in outline(report, say, view)
    )
    return (
        f'<!doctype html><html lang="{report.language}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(report.title)}</title><style>{_STYLE}</style>"
        f'<header class="{report.urgency}"><h1>{escape(report.title)}</h1>'
        f"<p><b>{escape(headline(report, say))}</b><br>{escape(report.summary)}</p>"
        f"<small>{escape(standing(report, say))}</small></header><main>{body}</main></html>"
    )


def bullets(items: list[str]) -> str:
    return "<ul>" + "".join(f"<li>{escape(for_xml(item))}</li>" for item in items) + "</ul>"


def for_xml(text: str) -> str:
    return _XML_FORBIDS.sub("", text)
