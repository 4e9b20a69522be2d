// Public services whose addresses hold a customer's name. Hosting services come from the Public Suffix List as well.
import { anyOf } from '@sumikeshi/text';

function oneOf(words: string): RegExp {
  return new RegExp(`^${anyOf(words.replaceAll('.', String.raw`\.`))}$`, 'i');
}

/** Each customer has a subdomain. */
export const HAS_TENANTS = oneOf(`
  slack.com backlog.jp backlog.com backlogtool.com atlassian.net sharepoint.com onmicrosoft.com visualstudio.com esa.io
  kibe.la docbase.io qiita.com cybozu.com kintone.com zendesk.com freshdesk.com force.com salesforce.com service-now.com
  okta.com auth0.com onelogin.com 1password.com box.com zoom.us webex.com notion.site microcms.io supabase.co sentry.io
  pagerduty.com grafana.net mongodb.net snowflakecomputing.com databricks.com amazonaws.com awsapps.com amazoncognito.com
  windows.net azure.net azurecr.io dynamics.com firebaseio.com sakura.ne.jp xsrv.jp smarthr.jp redmine.jp medium.com
  wordpress.com hatenablog.com connpass.com
`);

/** The path starts with an owner and a repository. */
export const HOSTS_CODE = oneOf(`
  github.com www.github.com gist.github.com raw.githubusercontent.com gitlab.com bitbucket.org codeberg.org dev.azure.com
  ssh.dev.azure.com ghcr.io gcr.io quay.io
`);

/** The path leads to a customer's document, board, room or project. */
export const HOSTS_DOCUMENTS = oneOf(`
  (?:docs|drive|meet|calendar|sites|script|groups|lookerstudio|analytics|console.cloud|console.firebase).google.com forms.gle
  (?:teams|portal|forms).(?:microsoft|azure|office).com onedrive.live.com 1drv.ms (?:[a-z0-9-]+.)?console.aws.amazon.com
  (?:www.|app.)?(?:notion.so|notion.com|figma.com|miro.com|trello.com|asana.com|linear.app|dropbox.com|box.com|zoom.us)
  (?:www.|app.)?(?:discord.com|discord.gg|chatwork.com|canva.com|loom.com|airtable.com|hackmd.io|scrapbox.io)
  app.(?:slack|circleci|datadoghq|clickup).com dashboard.stripe.com
`);

const ASSISTANTS = anyOf(`
  claude.ai claude.site chatgpt.com openai.com perplexity.ai devin.ai v0.dev v0.app grok.com deepseek.com mistral.ai poe.com
  cursor.com bolt.new lovable.dev manus.im genspark.ai phind.com kimi.com qwen.ai meta.ai felo.ai you.com ampcode.com g.co
`);

/** The domain of an assistant, which is as well known as its manuals are. */
export const ASSISTANT_DOMAIN = oneOf(ASSISTANTS);

/** Where people's conversations with an assistant are kept: a host, or a host and the first step of a path. */
export const HOSTS_CONVERSATIONS = oneOf(`
  (?:www.|app.|chat.)?${ASSISTANTS} (?:gemini|bard|aistudio|notebooklm|jules).google.com copilot.microsoft.com
  (?:m365|copilot).cloud.microsoft github.com/copilot (?:x|twitter).com/i huggingface.co/chat
`);

/** A step of such a path after which a conversation, or something made in one, is named. */
export const CONVERSATION_ROUTE = oneOf(`
  [bcgrs~] agents? app artifacts? canvas chats? code conversations? gems? notebook pages? projects? prompts search sessions?
  share[ds]? spaces tasks? threads?
`);

/** A subdomain that is the service's own. */
export const SERVICE_SUBDOMAIN = oneOf(`
  www api app apps docs? help support developers? dev code status blog hooks files login auth console learn aws
  s3(?:[.-][a-z]{2}-[a-z]+-[1-9])? [a-z0-9-]+.[a-z]{2}-[a-z]+-[1-9] us[0-9]+web
`);

/** A step of a path that is the same for every customer. */
export const ROUTE = oneOf(`
  [a-z0-9] _git app archives b blob board boards browse channel channels client dashboard design document documents drive
  edit export file files folder folders forms git home issue issues join l meetup-join merge_requests messages open page pages
  posts presentation preview project projects proto pull pullRequests services sites spaces spreadsheets team tree view
  viewform wiki workflows triggers api webhooks v[0-9]
`);

/** The start of a path to a service's own public pages. */
export const PUBLIC_PAGE = oneOf(`
  about blog changelog community developers docs enterprise en en-us features help ja ja-jp legal login marketplace pricing
  security settings sponsors topics advisories
`);

/** Hosting that only public documentation uses. */
export const HOSTS_MANUALS = oneOf('readthedocs.io js.org googleapis.com githubusercontent.com');
