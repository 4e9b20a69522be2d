import { Client, type ClientOptions, type Transport } from '@modelcontextprotocol/client';
import { expect, onTestFinished } from 'vitest';

/** The official client, until the calling test ends. */
export async function clientOn(transport: Transport, options?: ClientOptions) {
  const client = new Client({ name: 'test', version: '1.0.0' }, options);
  onTestFinished(() => client.close());
  await client.connect(transport);
  // From here on, the client checks each result against its tool's output schema.
  const { tools } = await client.listTools();

  return {
    client,
    tools,
    /** What Claude Code shows the model of a success. */
    async call(name: string, input: object = {}) {
      const result = await client.callTool({ name, arguments: { ...input } });
      expect(result.isError, JSON.stringify(result.content)).toBeFalsy();
      expect(result.content).toEqual([{ type: 'text', text: expect.any(String) }]);
      expect(JSON.parse(result.content[0].text)).toEqual(result.structuredContent);
      return result.structuredContent;
    },
    /** What Claude Code shows the model of a failure. */
    async fail(name: string, input: object = {}): Promise<string> {
      const result = await client.callTool({ name, arguments: { ...input } });
      expect(result.isError, JSON.stringify(result.content)).toBe(true);
      expect(result.structuredContent).toBeUndefined();
      return result.content[0].text;
    },
  };
}
