/** The script of both kinds of worker. The page starts the camera's, and that starts the model's. */
import { serveCamera } from "./threads/camera_worker.ts";
import { MODEL_WORKER, serveModel } from "./threads/model_worker.ts";

if (self.name === MODEL_WORKER) serveModel();
else serveCamera();
