// A thread that makes the numbered courses it is given, and posts them back.
import { parentPort, workerData } from 'node:worker_threads';
import { lookUp, wholeCourse } from '../../renderer/minigolf/catalogue.ts';

parentPort.postMessage(workerData.map((name) => [name, wholeCourse(lookUp(name))]));
