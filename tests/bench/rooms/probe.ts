/** Loaded into Aloft's server before its own code, to add one line to its metrics. */
import { registry } from "../../../server/metrics.ts";
import { allocationText } from "./allocation.ts";

const metrics = registry.metrics.bind(registry);
registry.metrics = async () => await metrics() + allocationText();
