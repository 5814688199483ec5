export const avtId = avatar.id; // want "clipped.*try avatarId"
export const cfgUrl = config.url;
export const total = rows.reduce((acc, r) => acc + r, 0);
export let lstStsCd = 0; // want "no-vowels"
export let httpCfg = 0;
