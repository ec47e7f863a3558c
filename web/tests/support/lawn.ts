/** A walled lawn with one patch of soil, in a corner. Both players start on the right. */
export function lawn(seconds: number, name = "Lawn"): string {
  const row = `#${".".repeat(18)}#`;
  const rows = [
    "#".repeat(20),
    `#****${".".repeat(14)}#`,
    ...Array<string>(8).fill(row),
    "#".repeat(20),
  ];
  const settings = [`name = ${name}`, `seconds = ${seconds}`, "start 1 = 19, 5", "start 2 = 19, 9"];
  return [...settings, "plants = 2", "first plants = 2", ...rows].join("\r\n");
}
