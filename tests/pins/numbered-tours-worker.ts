// A thread that makes and measures the tours it is given, and posts back its reports.
import { parentPort, workerData } from 'node:worker_threads';
import { reportOnTour } from '../../scripts/bench/tours.ts';

parentPort.postMessage(workerData.map((name) => [name, reportOnTour(name)]));
