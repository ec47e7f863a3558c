import { causeOf } from "../src/errors.ts";
import { serve } from "./server.ts";

// Saves belong to an address, so the port stays the same from one run to the next.
const port = Number(process.env.PORT ?? 8386);
try {
  console.log(`Serving ${(await serve(port)).origin}/ until Ctrl+C`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${causeOf(error)}. Name another in PORT.`);
  process.exit(1);
}
