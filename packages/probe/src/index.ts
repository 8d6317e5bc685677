export { typeArguments, typeName } from './arguments.ts';
export { type ConnectOptions, clientInfo, failureOf, versions } from './client.ts';
export * from './connect.ts';
export * from './connection.ts';
export { type Diagnosis, diagnose, inOrder } from './doctor/diagnose.ts';
export { explain, judgeWire } from './explain.ts';
export type { Greeting } from './handshake.ts';
export { judgeCall } from './judge-call.ts';
export { judgeTools } from './judge-tools.ts';
export { named } from './names.ts';
export type {
  Content,
  Elicitation,
  ElicitResult,
  Listing,
  Progress,
  ResourceResult,
  Tool,
  ToolResult,
} from './results.ts';
export { RpcError, textOf } from './results.ts';
export { type Finding, problemOf } from './rule.ts';
export type { Session } from './session.ts';
export * from './trace.ts';
export type { Era, Message, Target } from './wire.ts';
