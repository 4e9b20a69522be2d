import { isAbsolute } from 'node:path';
import {
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  SdkError,
  SdkErrorCode,
  type InputRequiredResult,
  type ProtocolEra,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import * as z from 'zod';

/**
 * The client's roots on this machine, as file URIs or paths, or undefined if it has never named one. After it has, a
 * missing answer gives an empty list, so that the working folder is not used: it may be a project that the user has left.
 */
export type Roots = readonly string[] | undefined;

const WAIT_MS = 5000;
const ASKED = 'asked-for-roots';

/** The SDK's own schema refuses the whole list for one root that is not a file URI, and Cursor sends plain paths. */
const answerSchema = z.object({ roots: z.array(z.object({ uri: z.string() })) });
const envelopeSchema = z.object({ [CLIENT_CAPABILITIES_META_KEY]: z.object({ roots: z.object({}) }) });

function localRootsIn(answer: unknown): string[] {
  const { roots = [] } = answerSchema.safeParse(answer).data ?? {};
  return roots.map(({ uri }) => uri).filter((uri) => /^file:/i.test(uri) || isAbsolute(uri));
}

export interface RootsAsker {
  readonly inCall: (context: ServerContext) => Promise<Roots | InputRequiredResult>;
  /** Only for the protocols that have `initialize`. */
  readonly byRequest: () => Promise<Roots>;
}

/** Asks at every call, since a client may move to another project without saying so. */
export function rootsAsker(server: Server, era: ProtocolEra): RootsAsker {
  let hasNamedRoots = false;

  function hear(answer: unknown): Roots {
    const roots = localRootsIn(answer);
    hasNamedRoots ||= roots.length > 0;
    return hasNamedRoots ? roots : undefined;
  }

  /** Up to protocol 2025-11-25, the server sends a request of its own. */
  async function askByRequest(): Promise<Roots> {
    if (server.getClientCapabilities()?.roots === undefined) return undefined;
    try {
      return hear(await server.request({ method: 'roots/list' }, answerSchema, { timeout: WAIT_MS }));
    } catch (error) {
      // A slow client may be about to name a project other than the working folder, whose text must then be redacted.
      return error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout ? [] : hear(undefined);
    }
  }

  /** From protocol 2026-07-28, the reply asks, and the client repeats its call with the answer. */
  function askInReply({ mcpReq }: ServerContext): Roots | InputRequiredResult {
    const answer = mcpReq.inputResponses?.['roots'];
    const mustAsk =
      answer === undefined && mcpReq.requestState() !== ASKED && envelopeSchema.safeParse(mcpReq.envelope).success;
    if (!mustAsk) return hear(answer);
    return inputRequired({ inputRequests: { roots: inputRequired.listRoots() }, requestState: ASKED });
  }

  return {
    inCall: async (context) => (era === 'modern' ? askInReply(context) : askByRequest()),
    byRequest: askByRequest,
  };
}
