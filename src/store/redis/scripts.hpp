#pragma once

#include <string_view>

/// Redis runs a script as one step, which is all the ordering that the cluster has or needs.
///
/// A log is a stream whose ids are its entries' numbers, with its checkpoint in a hash beside it. Logs, and
/// the values of each space, are also listed in a sorted set by expiry, so that they can be counted.
/// One hash holds each log's charges, and another their sums by budget and by payer.
namespace wordrace::redis {

/// ARGV[1] names the operation. The writing ones answer with a `store::Written`.
inline constexpr std::string_view script = R"lua(
local DONE, CONFLICT, FULL, PAYER_FULL = 0, 1, 2, 3

-- An append that only adds an entry, as nearly all do. It comes first: Redis builds the functions below on every call.
if ARGV[1] == 'extend' then
  local _, after_id, after_stamp, id, stamp, data, channel, hint = unpack(ARGV)
  local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', '1')[1]
  if not last or last[1] ~= after_id or last[2][2] ~= after_stamp then return CONFLICT end
  redis.call('XADD', KEYS[1], id, 'stamp', stamp, 'data', data)
  redis.call('PUBLISH', channel, hint:sub(-1) == ' ' and hint .. data or hint)
  return DONE
end

-- Entries kept behind a checkpoint, so that a node that lags a little needs no fresh snapshot.
local OVERLAP = 256

local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- It must not write: Redis holds only a script's first write against maxmemory, and lets a removal through.
local function is_full(roll, capacity)
  return redis.call('ZCOUNT', roll, now() + 1, '+inf') >= tonumber(capacity)
end

local function stamp_of(entry) return entry and entry[2][2] or '0' end
local function number_of(entry) return entry and entry[1]:match('%d+') or '0' end

local log, checkpoint, logs, charges, sums = unpack(KEYS)

local function charges_of(name) return cjson.decode(redis.call('HGET', charges, name) or '{}') end

local function add_to_sums(budget, payer, amount)
  if amount == 0 then return end
  for _, account in ipairs({budget, budget .. ' ' .. payer}) do
    if redis.call('HINCRBY', sums, account, amount) == 0 then redis.call('HDEL', sums, account) end
  end
end

local function forget(name)
  for budget, charge in pairs(charges_of(name)) do add_to_sums(budget, charge.payer, -charge.amount) end
  redis.call('HDEL', charges, name)
  redis.call('ZREM', logs, name)
end

local function forget_expired()
  for _, name in ipairs(redis.call('ZRANGEBYSCORE', logs, '-inf', now() - 1, 'LIMIT', 0, 200)) do forget(name) end
end

local function judge(budget, payer, amount, payer_limit, total_limit)
  local earlier = charges_of(log)[budget] or {amount = 0}
  local function exceeds(account, limit, replaced)
    return limit ~= '' and (redis.call('HGET', sums, account) or 0) + amount - replaced > tonumber(limit)
  end
  if exceeds(budget .. ' ' .. payer, payer_limit, earlier.payer == payer and earlier.amount or 0) then
    return PAYER_FULL
  end
  return exceeds(budget, total_limit, earlier.amount) and FULL or DONE
end

local function charge(budget, payer, amount, _, _, frees)
  local held = charges_of(log)
  for _, ended in ipairs({budget, frees}) do
    if held[ended] then add_to_sums(ended, held[ended].payer, -held[ended].amount) end
    held[ended] = nil
  end
  held[budget] = {payer = payer, amount = tonumber(amount)}
  add_to_sums(budget, payer, held[budget].amount)
  redis.call('HSET', charges, log, cjson.encode(held))
end

local operations = {}

-- The rest of the arguments are those of a charge, if there is one. A hint that ends in a space is followed by the data.
function operations.append(after_number, after_stamp, number, stamp, data, state, lifetime, capacity, channel, hint, ...)
  local last = redis.call('XREVRANGE', log, '+', '-', 'COUNT', '1')[1]
  if number_of(last) ~= after_number or stamp_of(last) ~= after_stamp then return CONFLICT end
  if lifetime == '0' then
    redis.call('DEL', log, checkpoint)
    forget(log)
    redis.call('PUBLISH', channel, hint)
    return DONE
  end
  if not last and is_full(logs, capacity) then return FULL end
  if ... and judge(...) ~= DONE then
    forget_expired()
    local verdict = judge(...)
    if verdict ~= DONE then return verdict end
  end
  redis.call('XADD', log, number .. '-0', 'stamp', stamp, 'data', data)
  if not last then
    redis.call('DEL', checkpoint)
    forget(log)
    forget_expired()
  end
  if lifetime ~= '' then
    redis.call('PEXPIRE', log, lifetime)
    redis.call('PEXPIRE', checkpoint, lifetime)
    redis.call('ZADD', logs, now() + lifetime, log)
  end
  if ... then charge(...) end
  if state ~= '' then
    redis.call('HSET', checkpoint, 'number', number, 'stamp', stamp, 'data', state)
    redis.call('PEXPIREAT', checkpoint, redis.call('PEXPIRETIME', log))
    redis.call('XTRIM', log, 'MINID', math.max(number - OVERLAP, 0))
  end
  redis.call('PUBLISH', channel, hint:sub(-1) == ' ' and hint .. data or hint)
  return DONE
end

-- Answers with the stamp at which each of the keys, all of them logs, ends.
function operations.ends()
  local stamps = {}
  for index, name in ipairs(KEYS) do stamps[index] = stamp_of(redis.call('XREVRANGE', name, '+', '-', 'COUNT', '1')[1]) end
  return stamps
end

-- Answers how it begins, then the number, stamp and data of each entry.
function operations.read(after_number, after_stamp)
  local known = redis.call('XRANGE', log, after_number, after_number)[1]
  local tail = {'continues'}
  if not known or stamp_of(known) ~= after_stamp then
    local state = redis.call('HMGET', checkpoint, 'number', 'stamp', 'data')
    local has_state = state[1] and redis.call('EXISTS', log) == 1
    tail = has_state and {'checkpoint', state[1], state[2], state[3]} or {'start'}
    after_number = has_state and state[1] or '0'
  end
  for _, entry in ipairs(redis.call('XRANGE', log, after_number .. '-1', '+')) do
    tail[#tail + 1] = number_of(entry)
    tail[#tail + 1] = stamp_of(entry)
    tail[#tail + 1] = entry[2][4]
  end
  return tail
end

function operations.keep(lifetime)
  if redis.call('EXISTS', log) == 0 then return 0 end
  local expiry = now() + lifetime
  redis.call('ZADD', logs, 'GT', expiry, log)
  redis.call('PEXPIREAT', log, expiry, 'GT')
  redis.call('PEXPIREAT', checkpoint, expiry, 'GT')
  return 1
end

function operations.total(budget)
  forget_expired()
  return redis.call('HGET', sums, budget) or 0
end

function operations.put(exists, expected, value, lifetime, capacity)
  local key, space = KEYS[1], KEYS[2]
  if redis.call('GET', key) ~= (exists == '1' and expected) then return CONFLICT end
  if exists == '0' and is_full(space, capacity) then return FULL end
  redis.call('SET', key, value)
  if exists == '0' then redis.call('ZREMRANGEBYSCORE', space, '-inf', now()) end
  redis.call('ZADD', space, lifetime == '' and '+inf' or now() + lifetime, key)
  if lifetime ~= '' then redis.call('PEXPIRE', key, lifetime) end
  return DONE
end

return operations[ARGV[1]](unpack(ARGV, 2))
)lua";

}  // namespace wordrace::redis
