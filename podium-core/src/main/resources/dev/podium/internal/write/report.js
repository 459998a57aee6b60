// Adds the filter. The page is complete without it.
const nav = document.querySelector("nav");
const grouped = document.querySelector("main.grouped") !== null;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const fold = (text) => text.normalize("NFC").toLowerCase();
const textOf = (elements) => fold([...elements].map((element) => element.textContent).join(" · "));

const charts = grouped ? all("figure") : [];
const rows = all(grouped ? "tbody" : "tbody tr");
const chartText = (chart) => textOf(all("h3 > *", chart));
const rowText = (row) => textOf(grouped ? all(".per", row.rows[0]) : row.cells);

function keepMatches(elements, text, wanted) {
  let kept = 0;
  for (const element of elements) {
    const matches = wanted === "" || text(element).includes(wanted);
    element.toggleAttribute("hidden", !matches);
    if (matches) kept++;
  }
  return kept;
}

function filter(event) {
  const wanted = fold(event.target.value.trim());
  const keptCharts = keepMatches(charts, chartText, wanted);
  const keptRows = keepMatches(rows, rowText, wanted);
  for (const part of all(".part")) {
    part.hidden = part.querySelector("tbody:not([hidden]) > tr:not([hidden])") === null;
  }
  const [kept, total] = grouped ? [keptCharts, charts.length] : [keptRows, rows.length];
  nav.querySelector("output").value = wanted && `${kept.toLocaleString("en")} of ${total.toLocaleString("en")}`;
  if (!grouped) document.getElementById("table").scrollIntoView();
}

if (nav && rows.length > (grouped ? 6 : 20)) {
  nav.hidden = false;
  nav.addEventListener("input", filter);
}
