// The look of a case's report. Every word comes from report.json, as a string and never as markup.
// The blocks are those of pestloupe/exchange/report_blocks.py.
#let report = json("report.json")

#let ink = rgb("#1d2420")
#let quiet = rgb("#59625c")
#let accent = rgb("#24593f")
#let alarm = rgb("#a3231b")
#let caution = rgb("#7a4b00")
#let hairline = 0.4pt + rgb("#c3cac5")
#let side-margin = 18mm
#let mark-colour = if report.preliminary { alarm } else { accent }

#set document(title: report.title + " " + report.reference, author: report.author)
// The first font comes with Typst and the second with Pestloupe. The others are the systems' own.
#set text(
  font: (
    "Libertinus Serif", "Pestloupe Sans SC", "Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC",
    "WenQuanYi Micro Hei", "Noto Naskh Arabic",
  ),
  size: 10.5pt, fill: ink, ligatures: false, hyphenate: false, lang: sys.inputs.language,
)
// The bundled Chinese font has no bold weight.
#let thickened(body) = {
  show regex("\p{Han}+"): it => context text(stroke: 0.025em + text.fill, it)
  body
}
#show strong: thickened
#show heading: thickened
#set par(leading: 0.55em, spacing: 0.9em)
#show heading: set text(fill: accent)
#show heading.where(level: 1): it => block(
  above: 1.4em, below: 0.6em, width: 100%, inset: (bottom: 4pt), sticky: true,
  stroke: (bottom: 0.8pt + accent), text(13pt, it.body),
)
#show heading.where(level: 2): set text(10.5pt)
#show heading.where(level: 2): set block(above: 1.1em, below: 0.5em)

// A long number or file name would run out of its cell, so it may break anywhere.
#let breakable(words) = {
  show regex("[!-~\p{Latin}\p{Cyrillic}\p{Greek}]{22,}"): it => it.text.clusters().join(box())
  words
}

#let span(part) = {
  if part.style == "code" { return text(font: "DejaVu Sans Mono", size: 7.5pt, part.text) }
  let words = breakable(part.text)
  if part.style == "italic" { emph(words) }
  else if part.style == "strong" { strong(words) }
  else if part.style == "alarm" { text(fill: alarm, strong(words)) }
  else if part.style == "caution" { text(fill: caution, strong(words)) }
  else if part.style == "quiet" { text(fill: quiet, size: 0.88em, words) }
  else { words }
}

#let line-of(spans) = {
  let typed = spans.map(part => part.text).join(default: "")
  let body = spans.map(span).join()
  let is-right-to-left = typed.contains(regex("^\P{L}*[\p{Arabic}\p{Hebrew}]"))
  block(above: 0.5em, below: 0.5em, if is-right-to-left { text(dir: rtl, body) } else { body })
}

// Each typed line of a note has its own direction.
#let typed-lines(spans) = if spans.len() != 1 { (spans,) } else {
  spans.first().text.split("\n").map(words => (
    (text: if words == "" { "\u{a0}" } else { words }, style: spans.first().style),
  ))
}

#let cell(lines) = lines.map(typed-lines).join(default: ()).map(line-of).join()
#let title-of(words) = text(fill: quiet, size: 0.88em, words)

#let fields(item) = {
  let pair(field, span: 1) = (
    pad(top: 0.8pt, title-of(field.title)), grid.cell(colspan: span, cell(field.value)),
  )
  let short = item.fields.filter(field => not field.wide)
  let cells = short.map(pair).flatten() + if calc.odd(short.len()) { ([], []) } else { () }
  grid(
    columns: (35mm, 1fr, 35mm, 1fr), inset: (y: 4pt, right: 6pt), stroke: (bottom: hairline),
    ..cells, ..item.fields.filter(field => field.wide).map(pair.with(span: 3)).flatten(),
  )
}

#let rows(item) = table(
  columns: item.shares.map(share => share * 1fr),
  inset: (x: 4pt, y: 4.5pt), stroke: (x: none, y: hairline),
  fill: (_, row) => if row == 0 { rgb("#edf2ee") },
  table.header(..item.titles.map(title-of)),
  // A row stays on one page, unless it may be too long for any.
  ..item.rows.map(row => row.map(value => table.cell(
    breakable: value.flatten().map(part => part.text.len() + 40 * part.text.split("\n").len())
      .sum(default: 0) > 800,
    text(9.5pt, cell(value)),
  ))).flatten(),
)

#let picture(item, width, height) = {
  let scale = calc.min(width / item.width, height / item.height)
  let (width, height) = (item.width * scale, item.height * scale)
  block(below: 0.5em, box(width: width, height: height, clip: true, {
    image(item.file, width: width, height: height, alt: item.caption)
    for outline in item.outlines {
      let (x0, y0, x1, y1) = outline.fractions
      let at(x, y, body) = place(top + left, dx: x, dy: y, body)
      let strokes = if outline.text != "" { (2.2pt + black, 1pt + yellow) } else {
        let thickness = if outline.alarming { 1.3pt } else { 0.5pt }
        let paint = if outline.alarming { red } else { rgb("#0030d0") }
        let dash = if outline.dashed { (1.6pt, 1.1pt) }
        (thickness + 0.5pt + white, (paint: paint, thickness: thickness, dash: dash))
      }
      for stroke in strokes {
        at(x0 * width, y0 * height, rect(
          width: (x1 - x0) * width, height: (y1 - y0) * height, stroke: stroke,
        ))
      }
      if outline.text == "" { continue }
      at(calc.min(x0 * width, width - 14pt), calc.max(y0 * height - 11pt, 0pt), box(
        fill: yellow, inset: 2.5pt, text(8pt, fill: black, strong(outline.text)),
      ))
    }
  }))
  title-of(breakable(item.caption))
}

#let pictures(item) = block(breakable: false, layout(area => {
  let count = if item.wide { 1 } else { calc.max(item.pictures.len(), 2) }
  let width = (area.width - (count - 1) * 4mm) / count
  grid(
    columns: (width,) * count, column-gutter: 4mm,
    ..item.pictures.map(each => picture(each, width, if item.wide { 115mm } else { 46mm })),
  )
}))

#let plot(item) = block(breakable: false, below: 0.7em, layout(area => {
  let (gutter, height) = (15mm, 20mm)
  let width = area.width - gutter
  let at(point) = (point.at(0) * width, (1 - point.at(1)) * height)
  let rule(start, end, stroke) = place(line(start: at(start), end: at(end), stroke: stroke))
  block(below: 1.1em, title-of(item.title))
  pad(left: gutter, box(width: width, height: height, stroke: hairline, {
    for (level, words) in item.levels {
      rule((0, level), (1, level), hairline)
      place(dx: -gutter, dy: (1 - level) * height - 3pt, box(
        width: gutter - 2mm, align(right, title-of(words)),
      ))
    }
    if item.limit != none {
      rule((0, item.limit), (1, item.limit), (paint: alarm, thickness: 0.6pt, dash: "dashed"))
    }
    for (time, words) in item.marks {
      rule((time, 0), (time, 1), (paint: ink, thickness: 0.6pt, dash: "dotted"))
      place(dx: time * width - 10mm, dy: -7pt, box(width: 20mm, align(center, text(8pt, words))))
    }
    for run in item.runs {
      place(curve(
        stroke: (paint: accent, thickness: 0.7pt, cap: "round", join: "round"),
        curve.move(at(run.first())), ..run.map(point => curve.line(at(point))),
      ))
    }
  }))
  if item.ends.len() > 0 {
    block(above: 0.4em, pad(left: gutter, item.ends.map(title-of).join(h(1fr))))
  }
}))

#let notice(item) = block(
  width: 100%, inset: 8pt,
  fill: if item.alarming { rgb("#fbefed") } else { rgb("#edf2ee") },
  stroke: (left: 2.5pt + if item.alarming { alarm } else { accent }),
  cell(item.text),
)

#let signatures(item) = block(breakable: false, above: 1em, {
  cell(item.statement)
  for titles in item.rows {
    grid(
      columns: (3fr, 3fr, 1.6fr), column-gutter: 6mm,
      ..titles.map(title => {
        v(12mm)
        block(width: 100%, inset: (top: 4pt), stroke: (top: 0.6pt + ink), title-of(title))
      }),
    )
  }
})

#let mark = text(fill: mark-colour, tracking: 0.04em, strong(report.mark))

#set page(
  paper: "a4", margin: (x: side-margin, top: 22mm, bottom: 20mm),
  header: context if here().page() > 1 {
    grid(columns: (1fr, auto), title-of(report.title + " " + report.reference), mark)
  },
  footer: context grid(
    columns: (1fr, auto), column-gutter: 8mm,
    title-of(breakable(report.footer)),
    title-of(report.page_text
      .replace("{page}", str(here().page()))
      .replace("{pages}", str(counter(page).final().first()))),
  ),
)

#grid(
  columns: (1fr, auto), column-gutter: 8mm, align: horizon,
  text(21pt, fill: accent)[*#report.title* #h(4pt) #breakable(report.reference)],
  box(stroke: 1.2pt + mark-colour, inset: 7pt, radius: 2pt, text(12pt, mark)),
)

#let together(body) = context {
  let height = measure(body, width: page.width - 2 * side-margin).height
  block(above: 1.4em, breakable: height > 0.6 * page.height, body)
}

#let render(blocks) = for item in blocks {
  (
    Heading: item => heading(level: item.level, item.text.map(span).join()),
    Paragraph: item => block(cell(item.text)),
    Section: item => together(render(item.blocks)),
    Plot: plot,
    Fields: fields, Table: rows, Pictures: pictures, Notice: notice, Signatures: signatures,
  ).at(item.kind)(item)
}

#render(report.blocks)
