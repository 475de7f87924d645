import type { Service } from './bridge.ts';
import { SERVICE_METHODS, type ServiceMethod } from './channels.ts';

export type Transport = (method: ServiceMethod, payload: unknown) => Promise<unknown>;

/** The service as the page holds it: a named function for each method, carried by IPC or HTTP. */
export const serviceOver = (send: Transport): Service =>
  Object.fromEntries(
    SERVICE_METHODS.map((method) => [method, (payload: unknown) => send(method, payload)]),
  ) as Service;
