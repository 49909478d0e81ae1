/**
 * What the page uses and its oldest browsers lack. Only those browsers download it, and it runs
 * before the first render: the entry screens can't use any of it while their modules load.
 */
import { Segmenter } from "unicode-segmenter/intl-adapter";
import { supplyAbortTimeout } from "./abort_timeout.ts";
import { supplyDialog } from "./dialog.ts";
import "./language.ts";
import { supplyListenerSignal } from "./listener_signal.ts";
import { supplyRoundRect } from "./round_rect.ts";

if (!Intl.Segmenter) Object.assign(Intl, { Segmenter });
supplyAbortTimeout();
supplyDialog();
supplyListenerSignal();
supplyRoundRect();
