// Numbers as the program's window writes and reads them.

let decimalMark = ".";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const range = (length) => Array.from({ length }, (_, index) => index);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const localised = (text) => text.replace(".", decimalMark).replaceAll("-", "−");

function number(value, digits = 3) {
  const short = Number(value.toPrecision(digits)),
    size = Math.abs(short);
  if (size >= 10 ** digits && size < 1e6) return localised(value.toFixed(0));
  const long = size && (size < 1e-4 || size >= 10 ** digits);
  return localised(long ? short.toExponential().replace(/e(.)(\d)$/, "e$10$2") : String(short));
}

function fixed(value, places = 3) {
  if (!(Math.abs(value) < 1e9)) return number(value);
  // An exact half goes to the even digit, where toFixed would round it up.
  if (Math.abs(value * 2 ** (places + 1)) % 2 === 1)
    value = (2 * Math.round((value * 10 ** places) / 2)) / 10 ** places;
  return localised(value.toFixed(places).replace(/^-(?=[0.]*$)/, ""));
}

// `scale` is the ECM of the best rule that ignores x.
function costText(value, scale) {
  const power = scale ? Math.floor(Math.log10(scale)) : 0;
  if (power <= -6) return number(value);
  return fixed(value, power === -1 || power === 0 ? 3 : Math.max(2 - power, 0));
}

// 0% and 100% are kept for none and all.
function percent(share) {
  if (share > 0 && share < 0.01) return "<1%";
  return share > 0.99 && share < 1 ? ">99%" : `${fixed(100 * share, 0)}%`;
}

// To about a thousandth of the range.
function coordinate(value, [low, high], extraPlaces = 0) {
  const places = 2 + extraPlaces - Math.floor(Math.log10((high - low) / 2));
  return places <= 9 && Math.abs(value) < 1e15
    ? localised(value.toFixed(Math.max(places, 0)))
    : number(value, 4);
}

// Either decimal mark, or a fraction. NaN for anything else, and for 1,000 with the foreign mark.
function parseNumber(text) {
  text = text.trim();
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text) && !text.includes(decimalMark)) return NaN;
  const [above, below = "1", ...rest] = text.replaceAll(",", ".").replaceAll("−", "-").split("/");
  return above && !rest.length ? Number(above) / Number(below) : NaN;
}
