// The whole of the lease protocol. Each script is atomic, and all timing is Redis's own key expiry,
// so the servers' clocks don't matter. docs/operations.md lists the keys.

/**
 * KEYS 1 and 2 are the pulse and the settling flag; ARGV 1 to 4 are the caller's id, its address,
 * the length of a lease and the settling time.
 *
 * Every call keeps the pulse alive. If it has lapsed, Redis was away or was wiped, so a missing
 * lease or record says nothing about its owner, and none is believed until the settling time ends.
 */
const PRELUDE = `
local me, url, leaseMs, settleMs = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
if redis.call('EXISTS', KEYS[1]) == 0 then redis.call('SET', KEYS[2], 1, 'PX', settleMs) end
redis.call('SET', KEYS[1], 1, 'PX', settleMs)
local settling = redis.call('EXISTS', KEYS[2]) == 1

-- A key of the wrong type reads as an empty room, so that it can't fail a call about other rooms.
local function read(room)
  local fields = redis.pcall('HMGET', room, 'fence', 'owner', 'serial')
  return tonumber(fields[1]) or 0, fields[2], tonumber(fields[3]) or 0
end

local function superseded(room, fence)
  local stored, owner = read(room)
  return stored > fence or (stored == fence and owner ~= me)
end

local function nowMs()
  return redis.call('TIME')[1] * 1000
end

local function write(room, lease, fence, serial, record, lifetimeMs)
  redis.call('DEL', room)
  redis.call('HSET', room, 'fence', fence, 'owner', me, 'serial', serial, 'record', record)
  redis.call('PEXPIRE', room, lifetimeMs)
  redis.call('SET', lease, url, 'PX', leaseMs)
end
`;

/** KEYS: room, lease. ARGV: record, lifetime. Returns 0 if the code is taken. */
export const CREATE = `${PRELUDE}
if redis.call('EXISTS', KEYS[3]) == 1 then return 0 end
write(KEYS[3], KEYS[4], 1, 0, ARGV[5], ARGV[6])
return 1`;

/** KEYS: room, lease. Returns the kind of claim and its fields. */
export const CLAIM = `${PRELUDE}
local room, lease = KEYS[3], KEYS[4]
if redis.call('EXISTS', room) == 0 then return { settling and 'settling' or 'missing' } end
if redis.call('TYPE', room).ok ~= 'hash' then return { 'granted', '', 0 } end
local fence, owner = read(room)
if owner and owner ~= me then
  local holder = redis.call('GET', lease)
  if holder then return { 'held', holder } end
  if settling then return { 'settling' } end
end
redis.call('HSET', room, 'fence', fence + 1, 'owner', me, 'serial', 0)
redis.call('SET', lease, url, 'PX', leaseMs)
return { 'granted', redis.call('HGET', room, 'record') or '', fence + 1 }`;

/**
 * KEYS: room, lease, kept rooms. ARGV: fence, serial, record, lifetime, 1 if kept. Returns 0 if
 * superseded. The serial stops a save that timed out, and arrives after all, from undoing the one
 * sent in its place.
 */
export const SAVE = `${PRELUDE}
local fence, serial = tonumber(ARGV[5]), tonumber(ARGV[6])
if superseded(KEYS[3], fence) then return 0 end
local storedFence, _, storedSerial = read(KEYS[3])
if storedFence < fence or storedSerial < serial then
  write(KEYS[3], KEYS[4], fence, serial, ARGV[7], ARGV[8])
  if ARGV[9] == '1' then
    redis.call('ZADD', KEYS[5], nowMs() + ARGV[8], KEYS[3])
  else
    redis.call('ZREM', KEYS[5], KEYS[3])
  end
end
return 1`;

/** KEYS: room, lease, kept rooms. ARGV: fence, lifetime, limit. Returns 0 if it was not kept. */
export const KEEP = `${PRELUDE}
local room, kept = KEYS[3], KEYS[5]
if superseded(room, tonumber(ARGV[5])) then return 0 end
redis.call('ZREMRANGEBYSCORE', kept, 0, nowMs())
local others = redis.call('ZCARD', kept) - (redis.call('ZSCORE', kept, room) and 1 or 0)
if others >= tonumber(ARGV[7]) then return 0 end
redis.call('ZADD', kept, nowMs() + ARGV[6], room)
redis.call('PEXPIRE', room, ARGV[6])
return 1`;

/** KEYS: room, lease, kept rooms. ARGV: fence. Returns 0 if superseded. */
export const REMOVE = `${PRELUDE}
if superseded(KEYS[3], tonumber(ARGV[5])) then return 0 end
redis.call('DEL', KEYS[3], KEYS[4])
redis.call('ZREM', KEYS[5], KEYS[3])
return 1`;

/**
 * KEYS: secret, then each room and its lease. ARGV: the secret to offer, then each fence. Returns
 * the secret in force, then a word for each room.
 */
export const RENEW = `${PRELUDE}
redis.call('SET', KEYS[3], ARGV[5], 'NX')
local reply = { redis.call('GET', KEYS[3]) }
for i = 1, #ARGV - 5 do
  local room, lease, fence = KEYS[2 + 2 * i], KEYS[3 + 2 * i], tonumber(ARGV[5 + i])
  if superseded(room, fence) then
    reply[i + 1] = 'lost'
  else
    redis.call('SET', lease, url, 'PX', leaseMs)
    reply[i + 1] = (settling or read(room) < fence) and 'forgotten' or 'held'
  end
end
return reply`;

/** KEYS: room, lease. ARGV: fence. */
export const RELEASE = `${PRELUDE}
if superseded(KEYS[3], tonumber(ARGV[5])) then return 0 end
redis.pcall('HDEL', KEYS[3], 'owner')
return redis.call('DEL', KEYS[4])`;
