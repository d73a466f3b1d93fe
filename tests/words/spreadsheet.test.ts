import { expect, test } from "vitest";
import { makeCsv } from "../../words/spreadsheet.ts";

const cell = (value) => makeCsv([[value]], "es").slice(1, -2);

test.each([
  ...["=1+1", "+34", "-x", "@me", " =1", "＝1", "\tx"],
  ...["007", "3-4", "1E5", "1e-5", "1/2", "1,5", ".5", "12:30", "5 pm", "50%", "(5)", "$5", "5 €", " 7"],
  ...["Mar 2", "1-ene", "3 maig 2020", "SEPT2", "TRUE", "falso", "#N/A", "#REF!"],
])("%j stays text", (text) => {
  expect(cell(text)).toBe(`'${text}`);
});

test.each(["Anna", "Mar", "Mario 2", "R2-D2", "3 amigos", "e", "Anna (101)", "#1"])(
  "%j is left alone",
  (text) => {
    expect(cell(text)).toBe(text);
  },
);

test("numbers and dates stay values", () => {
  expect([-1.5, new Date(0), null].map(cell)).toEqual(["-1,5", "1970-01-01 00:00:00", ""]);
});
