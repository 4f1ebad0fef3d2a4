/** Short ways to write BulletML in tests. */
export const file = (body: string, attributes = '') => `<bulletml${attributes}>${body}</bulletml>`;
export const action = (label: string, ...commands: string[]) =>
  `<action${label && ` label="${label}"`}>${commands.join('')}</action>`;
export const top = (...commands: string[]) => file(action('top', ...commands));

const valued = (name: string) => (value: string | number, type?: string) =>
  `<${name}${type ? ` type="${type}"` : ''}>${value}</${name}>`;
export const [direction, speed, horizontal, vertical, wait] = [
  'direction',
  'speed',
  'horizontal',
  'vertical',
  'wait',
].map(valued);

export const bullet = (...parts: string[]) => `<bullet>${parts.join('')}</bullet>`;
/** Gets a plain bullet unless a part is one. */
export const fire = (...parts: string[]) =>
  `<fire>${parts.join('')}${parts.some((part) => part.startsWith('<bullet')) ? '' : '<bullet/>'}</fire>`;
export const repeat = (times: string | number, ...body: string[]) =>
  `<repeat><times>${times}</times>${body.join('')}</repeat>`;
export const ramp = (name: 'changeDirection' | 'changeSpeed' | 'accel', term: string | number, ...parts: string[]) =>
  `<${name}>${parts.join('')}<term>${term}</term></${name}>`;
export const ref = (what: 'action' | 'bullet' | 'fire', label: string, ...params: (string | number)[]) =>
  `<${what}Ref label="${label}">${params.map((param) => `<param>${param}</param>`).join('')}</${what}Ref>`;
