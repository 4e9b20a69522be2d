import { anyOf } from '@sumikeshi/text';

const CSS = `
  apply charset container content counter-style custom-media custom-variant each else error extend font-face
  font-feature-values forward function if import include keyframes layer media mixin namespace page plugin property
  reference scope screen source starting-style supports tailwind theme use utility variant view-transition warn while
  -?(?:webkit|moz)-[a-z-]+
`;

const DOC_TAGS = `
  abstract access alias alpha api arg argument async augments author beta brief callback category class code const
  constant constructor copyright default defaultValue deprecated desc description enum event example exception
  experimental exports extends external file fileoverview fires flow format generated global hidden ignore implements
  inheritdoc instance interface internal jsx jsxImportSource license link linkcode linkplain member memberof method module name note
  overload override package param preserve private prop protected public readonly remarks requires returns? satisfies
  sealed see since static summary template this throws todo type typedef typeparam var version yields?
  (?:ts|eslint|vitest|jest|vite|vue)-[a-z-]+ __[a-z_]+__
`;

const DECORATORS = `
  abstractmethod action after api_view app aspect async autowired available bean before binding bp builder cache
  cached_property classmethod click column component composable computed configuration contextmanager controller data
  dataclass dataclasses delete directive discardableResult end entity environment escaping field fixture functools get
  getter id implementation inject injectable input keyframe login_required lombok lru_cache main mapper mcp mock model
  mutation nonnull nullable objc observable observer output patch pipe post preview primary published put pytest query
  repository resolver resource router schema selector service setter singleton slf4j spy state staticmethod suite table
  tailrec task test tool transactional typing unittest valid validated validator value watch wraps
`;

const TEMPLATES = `
  blur change click csrf echo elseif endforeach endif endsection focus for foreach input keydown keyup load
  mouse(?:down|up|over|enter|leave|move) scroll section select submit switch update yield
`;

/** Well-known npm scopes, when written alone, and release channels. */
const PACKAGES = `
  angular babel canary latest master next nightly nestjs scope stable types vite vitejs vue vueuse v\\d+(?:\\.[\\dx]+)*
  head
`;

/** Mentions of everyone, of a role or of a robot; stand-ins; and "at" before a meeting place. */
const NOBODY = `
  admin all bot channel claude coderabbitai codex copilot dependabot everyone gemini github-actions group here
  mentions? renovate reviewers? team workspace bar foo handle hoge someone user user_?name x+
  discord home meet office online slack teams zoom
`;

/** The words after an `@` that name no one, in any case. */
export const AT_WORD = new RegExp(`^${anyOf(CSS + DOC_TAGS + DECORATORS + TEMPLATES + PACKAGES + NOBODY)}$`, 'i');
