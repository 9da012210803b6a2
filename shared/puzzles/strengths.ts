/** How well a bot plays, weakest first. Rooms offer these, and the solver plays them. */
export const BOT_STRENGTHS = ['beginner', 'casual', 'expert', 'master'] as const;
export type BotStrength = (typeof BOT_STRENGTHS)[number];
