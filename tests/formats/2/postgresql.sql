SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA newsdb;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE newsdb.candidates (
    subscription_id bigint NOT NULL,
    item_id bigint NOT NULL,
    score numeric NOT NULL,
    tie_time bigint NOT NULL,
    tie_id bigint NOT NULL,
    due_at bigint
);
CREATE TABLE newsdb.channels (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    owner text NOT NULL COLLATE pg_catalog."C",
    last_item bigint NOT NULL,
    last_subscription bigint NOT NULL,
    last_publish bigint,
    max_age_ms bigint,
    window_start bigint,
    staged_item bigint,
    has_used_ids boolean NOT NULL,
    removals bigint NOT NULL,
    has_item_topics boolean NOT NULL,
    has_title_words boolean NOT NULL,
    CONSTRAINT known_owner CHECK ((owner = ANY (ARRAY['NewsDB'::text, 'NewsProvider'::text, 'NewsSubscriptionEngine'::text])))
);
CREATE SEQUENCE newsdb.channels_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE newsdb.channels_id_seq OWNED BY newsdb.channels.id;
CREATE TABLE newsdb.deliveries (
    item_id bigint NOT NULL,
    subscription_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    queued_at bigint NOT NULL,
    outcome text COLLATE pg_catalog."C",
    last_error text COLLATE pg_catalog."C",
    version_id bigint,
    CONSTRAINT known_outcome CHECK (((outcome = 'expired'::text) OR (outcome = 'retracted'::text)))
);
CREATE TABLE newsdb.items (
    id bigint NOT NULL,
    channel_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    "timestamp" bigint NOT NULL,
    arrived_at bigint NOT NULL,
    score numeric NOT NULL,
    tie_time bigint NOT NULL,
    tie_id bigint NOT NULL,
    retracted boolean NOT NULL,
    topics text NOT NULL COLLATE pg_catalog."C",
    title text COLLATE pg_catalog."C",
    data text COLLATE pg_catalog."C",
    source text COLLATE pg_catalog."C",
    story text COLLATE pg_catalog."C",
    title_words text COLLATE pg_catalog."C"
);
CREATE TABLE newsdb.newsdb_backlog (
    item_id bigint NOT NULL,
    subscription_id bigint NOT NULL,
    "position" bigint NOT NULL,
    queued_at bigint NOT NULL
);
CREATE TABLE newsdb.newsdb_feed_ids (
    channel text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    withheld text NOT NULL COLLATE pg_catalog."C",
    latest text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE newsdb.newsdb_feeds (
    channel text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    address text NOT NULL COLLATE pg_catalog."C",
    moved_to text COLLATE pg_catalog."C",
    title text COLLATE pg_catalog."C",
    settings text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    validators text COLLATE pg_catalog."C",
    succeeded_at bigint,
    added_at bigint,
    added bigint NOT NULL,
    withheld bigint NOT NULL,
    failures bigint NOT NULL,
    http_status bigint,
    error text COLLATE pg_catalog."C",
    retry_at bigint
);
CREATE TABLE newsdb.newsdb_item_topics (
    channel_id bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    item_id bigint NOT NULL,
    "timestamp" bigint NOT NULL
);
CREATE TABLE newsdb.newsdb_parked_sources (
    subscription_id bigint NOT NULL,
    tie_time bigint NOT NULL,
    tie_id bigint NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    score numeric NOT NULL
);
CREATE TABLE newsdb.newsdb_past_rules (
    subscription_id bigint NOT NULL,
    number bigint NOT NULL,
    channel_id bigint NOT NULL,
    began_after_item bigint NOT NULL,
    ended_after_item bigint NOT NULL,
    topics text NOT NULL COLLATE pg_catalog."C",
    ranked boolean NOT NULL,
    min_score numeric,
    urgent_score numeric,
    rate bigint,
    window_ms bigint,
    max_age_ms bigint,
    max_pending bigint,
    max_attempts bigint,
    age_limit_ms bigint,
    require text COLLATE pg_catalog."C",
    exclude text COLLATE pg_catalog."C",
    mute text COLLATE pg_catalog."C",
    mute_forms text COLLATE pg_catalog."C",
    quiet text COLLATE pg_catalog."C",
    quiet_zone text COLLATE pg_catalog."C",
    per_source bigint,
    quiet_from_ms bigint,
    quiet_for_ms bigint,
    distinct_stories boolean,
    notices boolean,
    began_at bigint,
    ended_at bigint
);
CREATE TABLE newsdb.newsdb_ranked_items (
    ranking_id bigint NOT NULL,
    period bigint NOT NULL,
    score numeric NOT NULL,
    tie_time bigint NOT NULL,
    tie_id bigint NOT NULL,
    item_id bigint NOT NULL
);
CREATE TABLE newsdb.newsdb_rankings (
    id bigint NOT NULL,
    channel_id bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    period_bits integer NOT NULL,
    filled_from bigint NOT NULL,
    readers bigint NOT NULL
);
CREATE TABLE newsdb.newsdb_short_lists (
    subscription_id bigint NOT NULL,
    score numeric NOT NULL,
    tie_time bigint NOT NULL,
    tie_id bigint NOT NULL,
    passed bigint NOT NULL,
    collected bigint NOT NULL
);
CREATE TABLE newsdb.newsdb_source_spending (
    subscription_id bigint NOT NULL,
    spent_at bigint NOT NULL,
    item_id bigint NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE newsdb.newsdb_told (
    subscription_id bigint NOT NULL,
    item_id bigint NOT NULL,
    arrived_at bigint NOT NULL,
    story text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    urgent boolean NOT NULL
);
CREATE TABLE newsdb.newsdb_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE newsdb.newsdb_versions (
    id bigint NOT NULL,
    item_id bigint NOT NULL,
    "timestamp" bigint NOT NULL,
    score numeric NOT NULL,
    topics text NOT NULL COLLATE pg_catalog."C",
    source text COLLATE pg_catalog."C",
    story text COLLATE pg_catalog."C",
    title text COLLATE pg_catalog."C",
    data text COLLATE pg_catalog."C"
);
CREATE VIEW newsdb.newsdb_views AS
 SELECT 'a32740504f61'::text AS edition;
CREATE TABLE newsdb.newsdb_zone_offsets (
    zone text NOT NULL COLLATE pg_catalog."C",
    starts_at bigint NOT NULL,
    offset_ms bigint NOT NULL,
    ends_at bigint NOT NULL,
    next_offset_ms bigint NOT NULL
);
CREATE TABLE newsdb.pending (
    subscription_id bigint NOT NULL,
    item_id bigint NOT NULL,
    notice bigint NOT NULL,
    attempts bigint NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    "position" bigint,
    hand_out bigint,
    token bigint,
    held_at bigint,
    due_at bigint,
    item_time bigint,
    notice_at bigint,
    CONSTRAINT only_held_states_have_due_at CHECK (
CASE
    WHEN (due_at IS NULL) THEN ((state = 'new'::text) OR (state = 'due'::text) OR (state = 'returned'::text) OR (state = 'failed'::text) OR (state = 'requeued'::text) OR (state = 'unread'::text))
    ELSE ((state = 'leased'::text) OR (state = 'embargoed'::text) OR (state = 'paused'::text) OR (state = 'deferred'::text))
END)
);
CREATE TABLE newsdb.spending (
    subscription_id bigint NOT NULL,
    spent_at bigint NOT NULL,
    total bigint NOT NULL,
    n bigint NOT NULL
);
CREATE TABLE newsdb.staged (
    channel_id bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    score bigint NOT NULL,
    tie_time bigint NOT NULL,
    tie_id bigint NOT NULL,
    item_id bigint NOT NULL
);
CREATE TABLE newsdb.subscription_topics (
    subscription_id bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    channel_id bigint NOT NULL,
    route bigint NOT NULL,
    min_score numeric NOT NULL,
    ranking_id bigint,
    has_filters boolean NOT NULL
);
CREATE TABLE newsdb.subscriptions (
    id bigint NOT NULL,
    channel_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    min_score numeric,
    rate bigint,
    window_ms bigint,
    max_age_ms bigint,
    max_pending bigint,
    urgent_score numeric,
    max_attempts bigint,
    ranked boolean NOT NULL,
    age_limit_ms bigint,
    created_at bigint,
    created_after_item bigint NOT NULL,
    changed_at bigint,
    changed_after_item bigint,
    read_to_item bigint NOT NULL,
    ready_at bigint,
    blocked boolean NOT NULL,
    turn bigint NOT NULL,
    dated_at bigint,
    in_flight bigint NOT NULL,
    hand_outs bigint NOT NULL,
    acknowledged bigint NOT NULL,
    expired bigint NOT NULL,
    longest_window_ms bigint NOT NULL,
    must_gather boolean NOT NULL,
    secret text NOT NULL COLLATE pg_catalog."C",
    require text COLLATE pg_catalog."C",
    exclude text COLLATE pg_catalog."C",
    mute text COLLATE pg_catalog."C",
    mute_forms text COLLATE pg_catalog."C",
    quiet text COLLATE pg_catalog."C",
    quiet_zone text COLLATE pg_catalog."C",
    per_source bigint,
    quiet_from_ms bigint,
    quiet_for_ms bigint,
    distinct_stories boolean,
    notices boolean,
    handed_at bigint,
    active_at bigint,
    CONSTRAINT ranked_has_bound CHECK ((ranked = ((rate IS NOT NULL) OR (max_pending IS NOT NULL)))),
    CONSTRAINT rate_has_window CHECK (((rate IS NULL) = (window_ms IS NULL)))
);
CREATE TABLE newsdb.topic_shapes (
    channel_id bigint NOT NULL,
    prefix_length integer NOT NULL,
    uses bigint NOT NULL
);
CREATE TABLE newsdb.used_ids (
    channel_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    arrived_at bigint NOT NULL,
    offered_at bigint NOT NULL,
    item_id bigint
);
CREATE VIEW newsdb.v_clock AS
 SELECT (floor((EXTRACT(epoch FROM statement_timestamp()) * (1000)::numeric)))::bigint AS now_ms;
CREATE VIEW newsdb.v_deliveries AS
 SELECT channels.name AS channel,
    subscriptions.name AS subscriber,
    items.name AS item,
        CASE
            WHEN (deliveries.version_id IS NULL) THEN items.title
            ELSE newsdb_versions.title
        END AS title,
        CASE
            WHEN (deliveries.version_id IS NULL) THEN items.score
            ELSE newsdb_versions.score
        END AS score,
    COALESCE(deliveries.outcome,
        CASE
            WHEN (pending.state IS NULL) THEN NULL::text
            WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
               FROM newsdb.v_clock))) THEN 'pending'::text
            WHEN (pending.item_time < (( SELECT v_clock.now_ms
               FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
            WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
            WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
            WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
               FROM newsdb.v_clock))) THEN 'not_due'::text
            ELSE 'pending'::text
        END, 'delivered'::text) AS state,
        CASE
            WHEN ((deliveries.queued_at >= '-62135596800000'::bigint) AND (deliveries.queued_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((deliveries.queued_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS "time",
    deliveries.queued_at AS time_ms,
    deliveries.last_error
   FROM (((((newsdb.deliveries
     JOIN newsdb.subscriptions ON ((subscriptions.id = deliveries.subscription_id)))
     JOIN newsdb.items ON ((items.id = deliveries.item_id)))
     LEFT JOIN newsdb.newsdb_versions ON ((newsdb_versions.id = deliveries.version_id)))
     LEFT JOIN newsdb.pending ON (((pending.subscription_id = deliveries.subscription_id) AND (pending.item_id = deliveries.item_id) AND (pending.notice = 0))))
     JOIN newsdb.channels ON ((channels.id = items.channel_id)));
CREATE VIEW newsdb.v_items AS
 SELECT channels.name AS channel,
    items.name AS item,
    items.title,
    items.score,
    items.topics,
        CASE
            WHEN ((items."timestamp" >= '-62135596800000'::bigint) AND (items."timestamp" <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((items."timestamp" || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS "time",
    items."timestamp" AS time_ms,
        CASE
            WHEN ((items.arrived_at >= '-62135596800000'::bigint) AND (items.arrived_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((items.arrived_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS arrived,
    items.retracted,
    items.data,
    items.source,
    items.story
   FROM (newsdb.items
     JOIN newsdb.channels ON ((channels.id = items.channel_id)));
CREATE VIEW newsdb.v_pending AS
 SELECT channels.name AS channel,
    subscriptions.name AS subscriber,
    items.name AS item,
    items.title,
    items.score,
        CASE
            WHEN (pending.state IS NULL) THEN NULL::text
            WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
               FROM newsdb.v_clock))) THEN 'pending'::text
            WHEN (pending.item_time < (( SELECT v_clock.now_ms
               FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
            WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
            WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
            WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
               FROM newsdb.v_clock))) THEN 'not_due'::text
            ELSE 'pending'::text
        END AS state,
    pending.attempts,
    COALESCE(((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
           FROM newsdb.v_clock))), false) AS leased,
        CASE
            WHEN ((
            CASE
                WHEN (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) THEN pending.due_at
                ELSE NULL::bigint
            END >= '-62135596800000'::bigint) AND (
            CASE
                WHEN (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) THEN pending.due_at
                ELSE NULL::bigint
            END <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((
            CASE
                WHEN (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) THEN pending.due_at
                ELSE NULL::bigint
            END || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS held_until,
        CASE
            WHEN ((COALESCE(pending.notice_at, deliveries.queued_at) >= '-62135596800000'::bigint) AND (COALESCE(pending.notice_at, deliveries.queued_at) <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((COALESCE(pending.notice_at, deliveries.queued_at) || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS "time",
    COALESCE(pending.notice_at, deliveries.queued_at) AS time_ms,
    items.id AS arrival,
        CASE
            WHEN (pending.notice = 0) THEN 'item'::text
            WHEN items.retracted THEN 'retraction'::text
            ELSE 'correction'::text
        END AS kind
   FROM ((((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.pending ON ((pending.subscription_id = subscriptions.id)))
     JOIN newsdb.deliveries ON (((pending.subscription_id = deliveries.subscription_id) AND (pending.item_id = deliveries.item_id))))
     JOIN newsdb.items ON ((items.id = pending.item_id)))
  WHERE (
        CASE
            WHEN (pending.state IS NULL) THEN NULL::text
            WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
               FROM newsdb.v_clock))) THEN 'pending'::text
            WHEN (pending.item_time < (( SELECT v_clock.now_ms
               FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
            WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
            WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
            WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
               FROM newsdb.v_clock))) THEN 'not_due'::text
            ELSE 'pending'::text
        END <> ALL (ARRAY['expired'::text, 'waiting'::text]));
CREATE VIEW newsdb.v_status AS
SELECT
    NULL::text COLLATE pg_catalog."C" AS channel,
    NULL::text COLLATE pg_catalog."C" AS subscriber,
    NULL::text AS kind,
    NULL::text AS topics,
    NULL::numeric AS min_score,
    NULL::text AS rate_limit,
    NULL::text AS max_age,
    NULL::bigint AS max_pending,
    NULL::numeric AS urgent_score,
    NULL::bigint AS max_attempts,
    NULL::text COLLATE pg_catalog."C" AS require,
    NULL::text COLLATE pg_catalog."C" AS exclude,
    NULL::text COLLATE pg_catalog."C" AS mute,
    NULL::boolean AS distinct_stories,
    NULL::bigint AS per_source,
    NULL::text COLLATE pg_catalog."C" AS quiet,
    NULL::boolean AS notices,
    NULL::bigint AS max_age_ms,
    NULL::bigint AS allowance,
    NULL::text AS next_allowance,
    NULL::bigint AS next_allowance_ms,
    NULL::bigint AS pending,
    NULL::bigint AS leased,
    NULL::bigint AS not_due,
    NULL::bigint AS failed,
    NULL::bigint AS expired,
    NULL::bigint AS delivered,
    NULL::bigint AS oldest_pending_age_ms,
    NULL::text AS held_by,
    NULL::bigint AS waiting,
    NULL::text AS last_delivery,
    NULL::bigint AS last_delivery_ms,
    NULL::bigint AS stalled_for_ms;
CREATE VIEW newsdb.v_subscriptions AS
 SELECT channels.name AS channel,
    subscriptions.name AS subscriber,
        CASE
            WHEN subscriptions.ranked THEN 'ranked'::text
            ELSE 'instant'::text
        END AS kind,
    ( SELECT COALESCE((array_to_json(array_agg(anon_1.topic)))::text, '[]'::text) AS json_list_1
           FROM ( SELECT subscription_topics.topic
                   FROM newsdb.subscription_topics
                  WHERE (subscription_topics.subscription_id = subscriptions.id)
                  ORDER BY subscription_topics.topic) anon_1) AS topics,
    subscriptions.min_score,
    (((subscriptions.rate)::text || '/'::text) ||
        CASE subscriptions.window_ms
            WHEN 86400000 THEN 'd'::text
            WHEN 3600000 THEN 'h'::text
            WHEN 60000 THEN 'm'::text
            WHEN 1000 THEN 's'::text
            WHEN 1 THEN 'ms'::text
            ELSE
            CASE
                WHEN (((subscriptions.window_ms / 86400000) * 86400000) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 86400000))::text || 'd'::text)
                WHEN (((subscriptions.window_ms / 3600000) * 3600000) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 3600000))::text || 'h'::text)
                WHEN (((subscriptions.window_ms / 60000) * 60000) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 60000))::text || 'm'::text)
                WHEN (((subscriptions.window_ms / 1000) * 1000) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 1000))::text || 's'::text)
                WHEN (((subscriptions.window_ms / 1) * 1) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 1))::text || 'ms'::text)
                ELSE NULL::text
            END
        END) AS rate_limit,
        CASE
            WHEN (((subscriptions.max_age_ms / 86400000) * 86400000) = subscriptions.max_age_ms) THEN (((subscriptions.max_age_ms / 86400000))::text || 'd'::text)
            WHEN (((subscriptions.max_age_ms / 3600000) * 3600000) = subscriptions.max_age_ms) THEN (((subscriptions.max_age_ms / 3600000))::text || 'h'::text)
            WHEN (((subscriptions.max_age_ms / 60000) * 60000) = subscriptions.max_age_ms) THEN (((subscriptions.max_age_ms / 60000))::text || 'm'::text)
            WHEN (((subscriptions.max_age_ms / 1000) * 1000) = subscriptions.max_age_ms) THEN (((subscriptions.max_age_ms / 1000))::text || 's'::text)
            WHEN (((subscriptions.max_age_ms / 1) * 1) = subscriptions.max_age_ms) THEN (((subscriptions.max_age_ms / 1))::text || 'ms'::text)
            ELSE NULL::text
        END AS max_age,
    subscriptions.max_pending,
    subscriptions.urgent_score,
    subscriptions.max_attempts,
    subscriptions.require,
    subscriptions.exclude,
    subscriptions.mute,
    COALESCE(subscriptions.distinct_stories, false) AS distinct_stories,
    subscriptions.per_source,
    subscriptions.quiet,
    COALESCE(subscriptions.notices, false) AS notices,
        CASE
            WHEN ((subscriptions.created_at >= '-62135596800000'::bigint) AND (subscriptions.created_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((subscriptions.created_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS created,
        CASE
            WHEN ((subscriptions.changed_at >= '-62135596800000'::bigint) AND (subscriptions.changed_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((subscriptions.changed_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS changed
   FROM (newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)));
CREATE VIEW newsdb.v_why AS
 WITH unsent AS NOT MATERIALIZED (
         SELECT subscription_topics.subscription_id,
            subscription_topics.topic,
            newsdb_ranked_items.item_id,
            newsdb_ranked_items.score,
            newsdb_ranked_items.tie_time,
            newsdb_ranked_items.tie_id
           FROM (((newsdb.subscriptions subscriptions_1
             JOIN newsdb.subscription_topics ON ((subscription_topics.subscription_id = subscriptions_1.id)))
             JOIN newsdb.newsdb_rankings ON ((newsdb_rankings.id = subscription_topics.ranking_id)))
             JOIN newsdb.newsdb_ranked_items ON ((newsdb_ranked_items.ranking_id = newsdb_rankings.id)))
          WHERE (((newsdb_ranked_items.tie_time + 0) <= ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) AND ((newsdb_ranked_items.period = ((( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) >> newsdb_rankings.period_bits) - 1)) OR (newsdb_ranked_items.period = (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) >> newsdb_rankings.period_bits))) AND ((newsdb_ranked_items.tie_time + 0) >= (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - subscriptions_1.age_limit_ms)) AND ((newsdb_ranked_items.score + (0)::numeric) >= COALESCE(subscriptions_1.min_score, '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)) AND (NOT (EXISTS ( SELECT deliveries_1.item_id,
                    deliveries_1.subscription_id,
                    deliveries_1.channel_id,
                    deliveries_1.queued_at,
                    deliveries_1.outcome,
                    deliveries_1.last_error,
                    deliveries_1.version_id
                   FROM newsdb.deliveries deliveries_1
                  WHERE ((deliveries_1.item_id = newsdb_ranked_items.item_id) AND (deliveries_1.subscription_id = subscriptions_1.id))))) AND ((NOT subscription_topics.has_filters) OR (EXISTS ( SELECT items_1.id,
                    items_1.channel_id,
                    items_1.name,
                    items_1."timestamp",
                    items_1.arrived_at,
                    items_1.score,
                    items_1.tie_time,
                    items_1.tie_id,
                    items_1.retracted,
                    items_1.topics,
                    items_1.title,
                    items_1.data,
                    items_1.source,
                    items_1.story,
                    items_1.title_words
                   FROM newsdb.items items_1
                  WHERE ((items_1.id = newsdb_ranked_items.item_id) AND ((subscriptions_1.distinct_stories IS NULL) OR (NOT (EXISTS ( SELECT newsdb_told.name
                           FROM newsdb.newsdb_told
                          WHERE ((newsdb_told.subscription_id = subscriptions_1.id) AND (newsdb_told.story = items_1.story) AND (newsdb_told.item_id <> items_1.id) AND (newsdb_told.urgent OR (NOT COALESCE((items_1.score >= subscriptions_1.urgent_score), false))) AND (NOT (EXISTS ( SELECT pending_1.subscription_id,
                                    pending_1.item_id,
                                    pending_1.notice,
                                    pending_1.attempts,
                                    pending_1.state,
                                    pending_1."position",
                                    pending_1.hand_out,
                                    pending_1.token,
                                    pending_1.held_at,
                                    pending_1.due_at,
                                    pending_1.item_time,
                                    pending_1.notice_at
                                   FROM newsdb.pending pending_1
                                  WHERE ((pending_1.subscription_id = newsdb_told.subscription_id) AND (pending_1.item_id = newsdb_told.item_id) AND (pending_1.notice = 0) AND (
CASE
 WHEN (pending_1.state IS NULL) THEN NULL::text
 WHEN ((pending_1.state = 'leased'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
    FROM newsdb.v_clock))) THEN 'pending'::text
 WHEN (pending_1.item_time < (( SELECT v_clock.now_ms
    FROM newsdb.v_clock) - subscriptions_1.age_limit_ms)) THEN 'expired'::text
 WHEN ((pending_1.state = 'failed'::text) OR ((pending_1.state = 'leased'::text) AND (pending_1.attempts >= subscriptions_1.max_attempts))) THEN 'failed'::text
 WHEN ((pending_1.state = 'requeued'::text) OR (pending_1.state = 'deferred'::text)) THEN 'waiting'::text
 WHEN ((pending_1.state = 'embargoed'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
    FROM newsdb.v_clock))) THEN 'not_due'::text
 ELSE 'pending'::text
END = 'expired'::text)))))))))) AND ((subscriptions_1.mute IS NULL) OR (NOT (EXISTS ( SELECT anon_32.key
                           FROM json_each_text((subscriptions_1.mute_forms)::json) anon_32(key, value)
                          WHERE (strpos(items_1.title_words, anon_32.value) > 0))))) AND ((subscriptions_1.exclude IS NULL) OR (NOT (EXISTS ( SELECT anon_33.value
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((subscriptions_1.exclude)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_33
                          WHERE ((anon_33.value = '*'::text) OR (EXISTS ( SELECT anon_34.value,
                                    anon_34.key
                                   FROM LATERAL ( SELECT json_array_elements_text.value,
    (json_array_elements_text.ordinality - 1) AS key
   FROM json_array_elements_text((items_1.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_34
                                  WHERE ((anon_34.value = anon_33.value) OR ((substr(anon_33.value, (length(anon_33.value) - 1)) = '/*'::text) AND (substr((anon_34.value || '/'::text), 1, (length(anon_33.value) - 1)) = substr(anon_33.value, 1, (length(anon_33.value) - 1)))))))))))) AND ((subscriptions_1.require IS NULL) OR (NOT (EXISTS ( SELECT anon_35.value
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((subscriptions_1.require)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_35
                          WHERE (NOT ((anon_35.value = '*'::text) OR (EXISTS ( SELECT anon_36.value,
                                    anon_36.key
                                   FROM LATERAL ( SELECT json_array_elements_text.value,
    (json_array_elements_text.ordinality - 1) AS key
   FROM json_array_elements_text((items_1.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_36
                                  WHERE ((anon_36.value = anon_35.value) OR ((substr(anon_35.value, (length(anon_35.value) - 1)) = '/*'::text) AND (substr((anon_36.value || '/'::text), 1, (length(anon_35.value) - 1)) = substr(anon_35.value, 1, (length(anon_35.value) - 1))))))))))))))))))
        )
 SELECT channels.name AS channel,
    subscriptions.name AS subscriber,
    items.name AS item,
    items.title,
    COALESCE(
        CASE
            WHEN items.retracted THEN 'retracted'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((deliveries.item_id IS NOT NULL) AND (COALESCE(deliveries.outcome,
            CASE
                WHEN (pending.state IS NULL) THEN NULL::text
                WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'pending'::text
                WHEN (pending.item_time < (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'not_due'::text
                ELSE 'pending'::text
            END, 'delivered'::text) <> 'waiting'::text)) THEN COALESCE(deliveries.outcome,
            CASE
                WHEN (pending.state IS NULL) THEN NULL::text
                WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'pending'::text
                WHEN (pending.item_time < (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'not_due'::text
                ELSE 'pending'::text
            END, 'delivered'::text)
            ELSE NULL::text
        END,
        CASE
            WHEN (deliveries.item_id IS NULL) THEN
            CASE
                WHEN ((NOT
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.ranked
                    ELSE subscriptions.ranked
                END) AND (items.id <= subscriptions.created_after_item)) THEN 'before_subscription'::text
                ELSE NULL::text
            END
            ELSE NULL::text
        END,
        CASE
            WHEN (deliveries.item_id IS NULL) THEN
            CASE
                WHEN ((newsdb_past_rules.number IS NULL) AND (subscriptions.changed_after_item IS NOT NULL) AND (items.id <= subscriptions.changed_after_item) AND (NOT ((
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END IS NOT NULL) AND ((COALESCE(subscriptions.changed_at,
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                    ELSE ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock)
                END) IS NULL) OR (((items."timestamp")::numeric + (
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END)::numeric) >= (COALESCE(subscriptions.changed_at,
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                    ELSE ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock)
                END))::numeric)))) AND ((items.id > subscriptions.created_after_item) OR ((
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END IS NOT NULL) AND ((subscriptions.created_at IS NULL) OR (((items."timestamp")::numeric + (
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END)::numeric) >= (subscriptions.created_at)::numeric))))) THEN 'rule_changed'::text
                ELSE NULL::text
            END
            ELSE NULL::text
        END,
        CASE
            WHEN (deliveries.item_id IS NULL) THEN
            CASE
                WHEN ((newsdb_past_rules.number IS NOT NULL) AND ((subscriptions.distinct_stories IS NULL) OR (NOT (EXISTS ( SELECT newsdb_told.name
                   FROM newsdb.newsdb_told
                  WHERE ((newsdb_told.subscription_id = subscriptions.id) AND (newsdb_told.story = items.story) AND (newsdb_told.item_id <> items.id) AND (newsdb_told.urgent OR (NOT COALESCE((items.score >= subscriptions.urgent_score), false))) AND (NOT (EXISTS ( SELECT pending_1.subscription_id,
                            pending_1.item_id,
                            pending_1.notice,
                            pending_1.attempts,
                            pending_1.state,
                            pending_1."position",
                            pending_1.hand_out,
                            pending_1.token,
                            pending_1.held_at,
                            pending_1.due_at,
                            pending_1.item_time,
                            pending_1.notice_at
                           FROM newsdb.pending pending_1
                          WHERE ((pending_1.subscription_id = newsdb_told.subscription_id) AND (pending_1.item_id = newsdb_told.item_id) AND (pending_1.notice = 0) AND (
                                CASE
                                    WHEN (pending_1.state IS NULL) THEN NULL::text
                                    WHEN ((pending_1.state = 'leased'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock))) THEN 'pending'::text
                                    WHEN (pending_1.item_time < (( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                                    WHEN ((pending_1.state = 'failed'::text) OR ((pending_1.state = 'leased'::text) AND (pending_1.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                                    WHEN ((pending_1.state = 'requeued'::text) OR (pending_1.state = 'deferred'::text)) THEN 'waiting'::text
                                    WHEN ((pending_1.state = 'embargoed'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock))) THEN 'not_due'::text
                                    ELSE 'pending'::text
                                END = 'expired'::text)))))))))) AND ((subscriptions.mute IS NULL) OR (NOT (EXISTS ( SELECT anon_1.key
                   FROM json_each_text((subscriptions.mute_forms)::json) anon_1(key, value)
                  WHERE (strpos(items.title_words, anon_1.value) > 0))))) AND ((subscriptions.exclude IS NULL) OR (NOT (EXISTS ( SELECT anon_2.value
                   FROM LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((subscriptions.exclude)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_2
                  WHERE ((anon_2.value = '*'::text) OR (EXISTS ( SELECT anon_3.value,
                            anon_3.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_3
                          WHERE ((anon_3.value = anon_2.value) OR ((substr(anon_2.value, (length(anon_2.value) - 1)) = '/*'::text) AND (substr((anon_3.value || '/'::text), 1, (length(anon_2.value) - 1)) = substr(anon_2.value, 1, (length(anon_2.value) - 1)))))))))))) AND ((subscriptions.require IS NULL) OR (NOT (EXISTS ( SELECT anon_4.value
                   FROM LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((subscriptions.require)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_4
                  WHERE (NOT ((anon_4.value = '*'::text) OR (EXISTS ( SELECT anon_5.value,
                            anon_5.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_5
                          WHERE ((anon_5.value = anon_4.value) OR ((substr(anon_4.value, (length(anon_4.value) - 1)) = '/*'::text) AND (substr((anon_5.value || '/'::text), 1, (length(anon_4.value) - 1)) = substr(anon_4.value, 1, (length(anon_4.value) - 1))))))))))))) AND ((subscriptions.min_score IS NULL) OR (items.score >= subscriptions.min_score)) AND (EXISTS ( SELECT topic_shapes.channel_id,
                    topic_shapes.prefix_length,
                    topic_shapes.uses,
                    anon_6.value,
                    anon_6.key,
                    subscription_topics.subscription_id,
                    subscription_topics.topic,
                    subscription_topics.channel_id,
                    subscription_topics.route,
                    subscription_topics.min_score,
                    subscription_topics.ranking_id,
                    subscription_topics.has_filters
                   FROM ((newsdb.topic_shapes
                     LEFT JOIN LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_6 ON ((topic_shapes.prefix_length <> 0)))
                     JOIN newsdb.subscription_topics ON (((subscription_topics.subscription_id = subscriptions.id) AND (subscription_topics.topic =
                        CASE
                            WHEN (topic_shapes.prefix_length = '-1'::integer) THEN anon_6.value
                            WHEN (topic_shapes.prefix_length = 0) THEN '*'::text
                            WHEN (substr((anon_6.value || '/'::text), topic_shapes.prefix_length, 1) = '/'::text) THEN (substr((anon_6.value || '/'::text), 1, topic_shapes.prefix_length) || '*'::text)
                            ELSE NULL::text
                        END))))
                  WHERE (topic_shapes.channel_id = items.channel_id))) AND (NOT (((
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.distinct_stories
                    ELSE subscriptions.distinct_stories
                END IS NULL) OR (NOT (EXISTS ( SELECT newsdb_told.name
                   FROM newsdb.newsdb_told
                  WHERE ((newsdb_told.subscription_id = subscriptions.id) AND (newsdb_told.story = items.story) AND (newsdb_told.item_id <> items.id) AND (newsdb_told.urgent OR (NOT COALESCE((items.score >=
                        CASE
                            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.urgent_score
                            ELSE subscriptions.urgent_score
                        END), false))) AND (NOT (EXISTS ( SELECT pending_1.subscription_id,
                            pending_1.item_id,
                            pending_1.notice,
                            pending_1.attempts,
                            pending_1.state,
                            pending_1."position",
                            pending_1.hand_out,
                            pending_1.token,
                            pending_1.held_at,
                            pending_1.due_at,
                            pending_1.item_time,
                            pending_1.notice_at
                           FROM newsdb.pending pending_1
                          WHERE ((pending_1.subscription_id = newsdb_told.subscription_id) AND (pending_1.item_id = newsdb_told.item_id) AND (pending_1.notice = 0) AND (
                                CASE
                                    WHEN (pending_1.state IS NULL) THEN NULL::text
                                    WHEN ((pending_1.state = 'leased'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock))) THEN 'pending'::text
                                    WHEN (pending_1.item_time < (( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                                    WHEN ((pending_1.state = 'failed'::text) OR ((pending_1.state = 'leased'::text) AND (pending_1.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                                    WHEN ((pending_1.state = 'requeued'::text) OR (pending_1.state = 'deferred'::text)) THEN 'waiting'::text
                                    WHEN ((pending_1.state = 'embargoed'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock))) THEN 'not_due'::text
                                    ELSE 'pending'::text
                                END = 'expired'::text)))))))))) AND ((
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.mute
                    ELSE subscriptions.mute
                END IS NULL) OR (NOT (EXISTS ( SELECT anon_7.key
                   FROM json_each_text((
                        CASE
                            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.mute_forms
                            ELSE subscriptions.mute_forms
                        END)::json) anon_7(key, value)
                  WHERE (strpos(items.title_words, anon_7.value) > 0))))) AND ((
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.exclude
                    ELSE subscriptions.exclude
                END IS NULL) OR (NOT (EXISTS ( SELECT anon_8.value
                   FROM LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((
                                CASE
                                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.exclude
                                    ELSE subscriptions.exclude
                                END)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_8
                  WHERE ((anon_8.value = '*'::text) OR (EXISTS ( SELECT anon_9.value,
                            anon_9.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_9
                          WHERE ((anon_9.value = anon_8.value) OR ((substr(anon_8.value, (length(anon_8.value) - 1)) = '/*'::text) AND (substr((anon_9.value || '/'::text), 1, (length(anon_8.value) - 1)) = substr(anon_8.value, 1, (length(anon_8.value) - 1)))))))))))) AND ((
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.require
                    ELSE subscriptions.require
                END IS NULL) OR (NOT (EXISTS ( SELECT anon_10.value
                   FROM LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((
                                CASE
                                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.require
                                    ELSE subscriptions.require
                                END)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_10
                  WHERE (NOT ((anon_10.value = '*'::text) OR (EXISTS ( SELECT anon_11.value,
                            anon_11.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_11
                          WHERE ((anon_11.value = anon_10.value) OR ((substr(anon_10.value, (length(anon_10.value) - 1)) = '/*'::text) AND (substr((anon_11.value || '/'::text), 1, (length(anon_10.value) - 1)) = substr(anon_10.value, 1, (length(anon_10.value) - 1))))))))))))) AND ((
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.min_score
                    ELSE subscriptions.min_score
                END IS NULL) OR (items.score >=
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.min_score
                    ELSE subscriptions.min_score
                END)) AND
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN (EXISTS ( SELECT anon_12.value,
                        anon_12.key
                       FROM LATERAL ( SELECT json_array_elements_text.value,
                                (json_array_elements_text.ordinality - 1) AS key
                               FROM json_array_elements_text((newsdb_past_rules.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_12
                      WHERE ((((channels.owner = 'NewsDB'::text) OR (channels.owner = 'NewsSubscriptionEngine'::text)) AND (anon_12.value = '*'::text)) OR (EXISTS ( SELECT anon_13.value,
                                anon_13.key
                               FROM LATERAL ( SELECT json_array_elements_text.value,
                                        (json_array_elements_text.ordinality - 1) AS key
                                       FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_13
                              WHERE ((anon_13.value = anon_12.value) OR ((channels.owner = 'NewsDB'::text) AND (substr(anon_12.value, (length(anon_12.value) - 1)) = '/*'::text) AND (substr((anon_13.value || '/'::text), 1, (length(anon_12.value) - 1)) = substr(anon_12.value, 1, (length(anon_12.value) - 1))))))))))
                    ELSE (EXISTS ( SELECT topic_shapes.channel_id,
                        topic_shapes.prefix_length,
                        topic_shapes.uses,
                        anon_6.value,
                        anon_6.key,
                        subscription_topics.subscription_id,
                        subscription_topics.topic,
                        subscription_topics.channel_id,
                        subscription_topics.route,
                        subscription_topics.min_score,
                        subscription_topics.ranking_id,
                        subscription_topics.has_filters
                       FROM ((newsdb.topic_shapes
                         LEFT JOIN LATERAL ( SELECT json_array_elements_text.value,
                                (json_array_elements_text.ordinality - 1) AS key
                               FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_6 ON ((topic_shapes.prefix_length <> 0)))
                         JOIN newsdb.subscription_topics ON (((subscription_topics.subscription_id = subscriptions.id) AND (subscription_topics.topic =
                            CASE
                                WHEN (topic_shapes.prefix_length = '-1'::integer) THEN anon_6.value
                                WHEN (topic_shapes.prefix_length = 0) THEN '*'::text
                                WHEN (substr((anon_6.value || '/'::text), topic_shapes.prefix_length, 1) = '/'::text) THEN (substr((anon_6.value || '/'::text), 1, topic_shapes.prefix_length) || '*'::text)
                                ELSE NULL::text
                            END))))
                      WHERE (topic_shapes.channel_id = items.channel_id)))
                END))) THEN 'rule_changed'::text
                ELSE
                CASE
                    WHEN (NOT
                    CASE
                        WHEN (newsdb_past_rules.number IS NOT NULL) THEN (EXISTS ( SELECT anon_12.value,
                            anon_12.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((newsdb_past_rules.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_12
                          WHERE ((((channels.owner = 'NewsDB'::text) OR (channels.owner = 'NewsSubscriptionEngine'::text)) AND (anon_12.value = '*'::text)) OR (EXISTS ( SELECT anon_13.value,
                                    anon_13.key
                                   FROM LATERAL ( SELECT json_array_elements_text.value,
    (json_array_elements_text.ordinality - 1) AS key
   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_13
                                  WHERE ((anon_13.value = anon_12.value) OR ((channels.owner = 'NewsDB'::text) AND (substr(anon_12.value, (length(anon_12.value) - 1)) = '/*'::text) AND (substr((anon_13.value || '/'::text), 1, (length(anon_12.value) - 1)) = substr(anon_12.value, 1, (length(anon_12.value) - 1))))))))))
                        ELSE (EXISTS ( SELECT topic_shapes.channel_id,
                            topic_shapes.prefix_length,
                            topic_shapes.uses,
                            anon_6.value,
                            anon_6.key,
                            subscription_topics.subscription_id,
                            subscription_topics.topic,
                            subscription_topics.channel_id,
                            subscription_topics.route,
                            subscription_topics.min_score,
                            subscription_topics.ranking_id,
                            subscription_topics.has_filters
                           FROM ((newsdb.topic_shapes
                             LEFT JOIN LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_6 ON ((topic_shapes.prefix_length <> 0)))
                             JOIN newsdb.subscription_topics ON (((subscription_topics.subscription_id = subscriptions.id) AND (subscription_topics.topic =
                                CASE
                                    WHEN (topic_shapes.prefix_length = '-1'::integer) THEN anon_6.value
                                    WHEN (topic_shapes.prefix_length = 0) THEN '*'::text
                                    WHEN (substr((anon_6.value || '/'::text), topic_shapes.prefix_length, 1) = '/'::text) THEN (substr((anon_6.value || '/'::text), 1, topic_shapes.prefix_length) || '*'::text)
                                    ELSE NULL::text
                                END))))
                          WHERE (topic_shapes.channel_id = items.channel_id)))
                    END) THEN 'topic_mismatch'::text
                    WHEN (NOT ((
                    CASE
                        WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.min_score
                        ELSE subscriptions.min_score
                    END IS NULL) OR (items.score >=
                    CASE
                        WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.min_score
                        ELSE subscriptions.min_score
                    END))) THEN 'below_threshold'::text
                    WHEN (NOT ((
                    CASE
                        WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.require
                        ELSE subscriptions.require
                    END IS NULL) OR (NOT (EXISTS ( SELECT anon_14.value
                       FROM LATERAL ( SELECT json_array_elements_text.value,
                                (json_array_elements_text.ordinality - 1) AS key
                               FROM json_array_elements_text((
                                    CASE
WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.require
ELSE subscriptions.require
                                    END)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_14
                      WHERE (NOT ((anon_14.value = '*'::text) OR (EXISTS ( SELECT anon_15.value,
                                anon_15.key
                               FROM LATERAL ( SELECT json_array_elements_text.value,
                                        (json_array_elements_text.ordinality - 1) AS key
                                       FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_15
                              WHERE ((anon_15.value = anon_14.value) OR ((substr(anon_14.value, (length(anon_14.value) - 1)) = '/*'::text) AND (substr((anon_15.value || '/'::text), 1, (length(anon_14.value) - 1)) = substr(anon_14.value, 1, (length(anon_14.value) - 1)))))))))))))) THEN 'excluded'::text
                    WHEN (NOT ((
                    CASE
                        WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.exclude
                        ELSE subscriptions.exclude
                    END IS NULL) OR (NOT (EXISTS ( SELECT anon_16.value
                       FROM LATERAL ( SELECT json_array_elements_text.value,
                                (json_array_elements_text.ordinality - 1) AS key
                               FROM json_array_elements_text((
                                    CASE
WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.exclude
ELSE subscriptions.exclude
                                    END)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_16
                      WHERE ((anon_16.value = '*'::text) OR (EXISTS ( SELECT anon_17.value,
                                anon_17.key
                               FROM LATERAL ( SELECT json_array_elements_text.value,
                                        (json_array_elements_text.ordinality - 1) AS key
                                       FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_17
                              WHERE ((anon_17.value = anon_16.value) OR ((substr(anon_16.value, (length(anon_16.value) - 1)) = '/*'::text) AND (substr((anon_17.value || '/'::text), 1, (length(anon_16.value) - 1)) = substr(anon_16.value, 1, (length(anon_16.value) - 1))))))))))))) THEN 'excluded'::text
                    WHEN (NOT ((
                    CASE
                        WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.mute
                        ELSE subscriptions.mute
                    END IS NULL) OR (NOT (EXISTS ( SELECT anon_18.key
                       FROM json_each_text((
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.mute_forms
                                ELSE subscriptions.mute_forms
                            END)::json) anon_18(key, value)
                      WHERE (strpos(items.title_words, anon_18.value) > 0)))))) THEN 'excluded'::text
                    WHEN (NOT ((
                    CASE
                        WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.distinct_stories
                        ELSE subscriptions.distinct_stories
                    END IS NULL) OR (NOT (EXISTS ( SELECT newsdb_told.name
                       FROM newsdb.newsdb_told
                      WHERE ((newsdb_told.subscription_id = subscriptions.id) AND (newsdb_told.story = items.story) AND (newsdb_told.item_id <> items.id) AND (newsdb_told.urgent OR (NOT COALESCE((items.score >=
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.urgent_score
                                ELSE subscriptions.urgent_score
                            END), false))) AND (NOT (EXISTS ( SELECT pending_1.subscription_id,
                                pending_1.item_id,
                                pending_1.notice,
                                pending_1.attempts,
                                pending_1.state,
                                pending_1."position",
                                pending_1.hand_out,
                                pending_1.token,
                                pending_1.held_at,
                                pending_1.due_at,
                                pending_1.item_time,
                                pending_1.notice_at
                               FROM newsdb.pending pending_1
                              WHERE ((pending_1.subscription_id = newsdb_told.subscription_id) AND (pending_1.item_id = newsdb_told.item_id) AND (pending_1.notice = 0) AND (
                                    CASE
WHEN (pending_1.state IS NULL) THEN NULL::text
WHEN ((pending_1.state = 'leased'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
   FROM newsdb.v_clock))) THEN 'pending'::text
WHEN (pending_1.item_time < (( SELECT v_clock.now_ms
   FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
WHEN ((pending_1.state = 'failed'::text) OR ((pending_1.state = 'leased'::text) AND (pending_1.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
WHEN ((pending_1.state = 'requeued'::text) OR (pending_1.state = 'deferred'::text)) THEN 'waiting'::text
WHEN ((pending_1.state = 'embargoed'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
   FROM newsdb.v_clock))) THEN 'not_due'::text
ELSE 'pending'::text
                                    END = 'expired'::text))))))))))) THEN 'repeat'::text
                    ELSE NULL::text
                END
            END
            ELSE NULL::text
        END,
        CASE
            WHEN (deliveries.item_id IS NULL) THEN
            CASE
                WHEN ((newsdb_past_rules.number IS NULL) AND
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.ranked
                    ELSE subscriptions.ranked
                END AND (items."timestamp" >
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                    ELSE ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock)
                END)) THEN 'not_due'::text
                ELSE NULL::text
            END
            ELSE NULL::text
        END,
        CASE
            WHEN (deliveries.item_id IS NULL) THEN
            CASE
                WHEN ((newsdb_past_rules.number IS NOT NULL) OR (items."timestamp" <
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.window_start
                    ELSE (( SELECT v_clock.now_ms
                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)
                END)) THEN 'aged_out'::text
                ELSE NULL::text
            END
            ELSE NULL::text
        END,
        CASE
            WHEN subscriptions.ranked THEN 'waiting'::text
            ELSE NULL::text
        END,
        CASE
            WHEN
            CASE
                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.distinct_stories
                ELSE subscriptions.distinct_stories
            END THEN 'repeat'::text
            ELSE NULL::text
        END) AS verdict,
    COALESCE(
        CASE
            WHEN items.retracted THEN 'It was retracted.'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((deliveries.item_id IS NOT NULL) AND (COALESCE(deliveries.outcome,
            CASE
                WHEN (pending.state IS NULL) THEN NULL::text
                WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'pending'::text
                WHEN (pending.item_time < (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'not_due'::text
                ELSE 'pending'::text
            END, 'delivered'::text) <> 'waiting'::text)) THEN (
            CASE COALESCE(deliveries.outcome,
                CASE
                    WHEN (pending.state IS NULL) THEN NULL::text
                    WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'pending'::text
                    WHEN (pending.item_time < (( SELECT v_clock.now_ms
                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                    WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                    WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                    WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'not_due'::text
                    ELSE 'pending'::text
                END, 'delivered'::text)
                WHEN 'expired'::text THEN (((('It was chosen at '::text || COALESCE(
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN (deliveries.queued_at)::text
                    ELSE
                    CASE
                        WHEN ((deliveries.queued_at >= '-62135596800000'::bigint) AND (deliveries.queued_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((deliveries.queued_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END
                END, '?'::text)) || ' but not acknowledged in time: its time is '::text) || COALESCE(
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN (items."timestamp")::text
                    ELSE
                    CASE
                        WHEN ((items."timestamp" >= '-62135596800000'::bigint) AND (items."timestamp" <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((items."timestamp" || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END
                END, '?'::text)) || '.'::text)
                WHEN 'failed'::text THEN (('It failed: attempt '::text || COALESCE((pending.attempts)::text, '?'::text)) || ' was the last, and was not acknowledged.'::text)
                WHEN 'not_due'::text THEN (('It is held back until its time, '::text || COALESCE(
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN (items."timestamp")::text
                    ELSE
                    CASE
                        WHEN ((items."timestamp" >= '-62135596800000'::bigint) AND (items."timestamp" <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((items."timestamp" || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END
                END, '?'::text)) || '.'::text)
                WHEN 'pending'::text THEN
                CASE
                    WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN (((('Attempt '::text || COALESCE((pending.attempts)::text, '?'::text)) || ' is leased until '::text) || COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN (pending.due_at)::text
                        ELSE
                        CASE
                            WHEN ((pending.due_at >= '-62135596800000'::bigint) AND (pending.due_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((pending.due_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                            ELSE NULL::text
                        END
                    END, '?'::text)) || '.'::text)
                    WHEN (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock)) THEN (((('Attempt '::text || COALESCE(((pending.attempts + 1))::text, '?'::text)) || ' is due at '::text) || COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN (pending.due_at)::text
                        ELSE
                        CASE
                            WHEN ((pending.due_at >= '-62135596800000'::bigint) AND (pending.due_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((pending.due_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                            ELSE NULL::text
                        END
                    END, '?'::text)) || '.'::text)
                    ELSE (('It has been queued since '::text || COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN (deliveries.queued_at)::text
                        ELSE
                        CASE
                            WHEN ((deliveries.queued_at >= '-62135596800000'::bigint) AND (deliveries.queued_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((deliveries.queued_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                            ELSE NULL::text
                        END
                    END, '?'::text)) || ', and awaits acknowledgement.'::text)
                END
                WHEN 'delivered'::text THEN
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN (('It was published at '::text || COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN (deliveries.queued_at)::text
                        ELSE
                        CASE
                            WHEN ((deliveries.queued_at >= '-62135596800000'::bigint) AND (deliveries.queued_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((deliveries.queued_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                            ELSE NULL::text
                        END
                    END, '?'::text)) || '.'::text)
                    ELSE (('It was queued at '::text || COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN (deliveries.queued_at)::text
                        ELSE
                        CASE
                            WHEN ((deliveries.queued_at >= '-62135596800000'::bigint) AND (deliveries.queued_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((deliveries.queued_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                            ELSE NULL::text
                        END
                    END, '?'::text)) || ', and has been acknowledged.'::text)
                END
                ELSE NULL::text
            END || COALESCE((' The last error was: '::text || deliveries.last_error), ''::text))
            ELSE NULL::text
        END,
        CASE
            WHEN (deliveries.item_id IS NULL) THEN
            CASE
                WHEN ((NOT
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.ranked
                    ELSE subscriptions.ranked
                END) AND (items.id <= subscriptions.created_after_item)) THEN (((('It arrived at '::text || COALESCE(
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN (items.arrived_at)::text
                    ELSE
                    CASE
                        WHEN ((items.arrived_at >= '-62135596800000'::bigint) AND (items.arrived_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((items.arrived_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END
                END, '?'::text)) || ', before the subscription began at '::text) || COALESCE(
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN (subscriptions.created_at)::text
                    ELSE
                    CASE
                        WHEN ((subscriptions.created_at >= '-62135596800000'::bigint) AND (subscriptions.created_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((subscriptions.created_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END
                END, '?'::text)) || '.'::text)
                ELSE NULL::text
            END
            ELSE NULL::text
        END,
        CASE
            WHEN (deliveries.item_id IS NULL) THEN
            CASE
                WHEN ((newsdb_past_rules.number IS NULL) AND (subscriptions.changed_after_item IS NOT NULL) AND (items.id <= subscriptions.changed_after_item) AND (NOT ((
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END IS NOT NULL) AND ((COALESCE(subscriptions.changed_at,
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                    ELSE ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock)
                END) IS NULL) OR (((items."timestamp")::numeric + (
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END)::numeric) >= (COALESCE(subscriptions.changed_at,
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                    ELSE ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock)
                END))::numeric)))) AND ((items.id > subscriptions.created_after_item) OR ((
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END IS NOT NULL) AND ((subscriptions.created_at IS NULL) OR (((items."timestamp")::numeric + (
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END)::numeric) >= (subscriptions.created_at)::numeric))))) THEN (('Its chance passed under an earlier rule; the present one dates from '::text || COALESCE(
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN (COALESCE(subscriptions.changed_at,
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                        ELSE ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)
                    END))::text
                    ELSE
                    CASE
                        WHEN ((COALESCE(subscriptions.changed_at,
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END) >= '-62135596800000'::bigint) AND (COALESCE(subscriptions.changed_at,
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END) <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((COALESCE(subscriptions.changed_at,
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END) || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END
                END, '?'::text)) || '.'::text)
                ELSE NULL::text
            END
            ELSE NULL::text
        END,
        CASE
            WHEN (deliveries.item_id IS NULL) THEN (
            CASE
                WHEN (newsdb_past_rules.number IS NOT NULL) THEN (('Under the rule in force until '::text || COALESCE(
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN (newsdb_past_rules.ended_at)::text
                    ELSE
                    CASE
                        WHEN ((newsdb_past_rules.ended_at >= '-62135596800000'::bigint) AND (newsdb_past_rules.ended_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((newsdb_past_rules.ended_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END
                END, '?'::text)) || ': '::text)
                ELSE ''::text
            END ||
            CASE
                WHEN (NOT
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN (EXISTS ( SELECT anon_12.value,
                        anon_12.key
                       FROM LATERAL ( SELECT json_array_elements_text.value,
                                (json_array_elements_text.ordinality - 1) AS key
                               FROM json_array_elements_text((newsdb_past_rules.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_12
                      WHERE ((((channels.owner = 'NewsDB'::text) OR (channels.owner = 'NewsSubscriptionEngine'::text)) AND (anon_12.value = '*'::text)) OR (EXISTS ( SELECT anon_13.value,
                                anon_13.key
                               FROM LATERAL ( SELECT json_array_elements_text.value,
                                        (json_array_elements_text.ordinality - 1) AS key
                                       FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_13
                              WHERE ((anon_13.value = anon_12.value) OR ((channels.owner = 'NewsDB'::text) AND (substr(anon_12.value, (length(anon_12.value) - 1)) = '/*'::text) AND (substr((anon_13.value || '/'::text), 1, (length(anon_12.value) - 1)) = substr(anon_12.value, 1, (length(anon_12.value) - 1))))))))))
                    ELSE (EXISTS ( SELECT topic_shapes.channel_id,
                        topic_shapes.prefix_length,
                        topic_shapes.uses,
                        anon_6.value,
                        anon_6.key,
                        subscription_topics.subscription_id,
                        subscription_topics.topic,
                        subscription_topics.channel_id,
                        subscription_topics.route,
                        subscription_topics.min_score,
                        subscription_topics.ranking_id,
                        subscription_topics.has_filters
                       FROM ((newsdb.topic_shapes
                         LEFT JOIN LATERAL ( SELECT json_array_elements_text.value,
                                (json_array_elements_text.ordinality - 1) AS key
                               FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_6 ON ((topic_shapes.prefix_length <> 0)))
                         JOIN newsdb.subscription_topics ON (((subscription_topics.subscription_id = subscriptions.id) AND (subscription_topics.topic =
                            CASE
                                WHEN (topic_shapes.prefix_length = '-1'::integer) THEN anon_6.value
                                WHEN (topic_shapes.prefix_length = 0) THEN '*'::text
                                WHEN (substr((anon_6.value || '/'::text), topic_shapes.prefix_length, 1) = '/'::text) THEN (substr((anon_6.value || '/'::text), 1, topic_shapes.prefix_length) || '*'::text)
                                ELSE NULL::text
                            END))))
                      WHERE (topic_shapes.channel_id = items.channel_id)))
                END) THEN (((('Its topics '::text || COALESCE((substr(items.topics, 1, 200) ||
                CASE
                    WHEN (length(items.topics) > 200) THEN '...'::text
                    ELSE ''::text
                END), '?'::text)) || ' match none of the subscription''s, '::text) || COALESCE((substr(
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.topics
                    ELSE ( SELECT COALESCE((array_to_json(array_agg(anon_19.topic)))::text, '[]'::text) AS json_list_1
                       FROM ( SELECT subscription_topics.topic
                               FROM newsdb.subscription_topics
                              WHERE (subscription_topics.subscription_id = subscriptions.id)
                              ORDER BY subscription_topics.topic) anon_19)
                END, 1, 200) ||
                CASE
                    WHEN (length(
                    CASE
                        WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.topics
                        ELSE ( SELECT COALESCE((array_to_json(array_agg(anon_19.topic)))::text, '[]'::text) AS json_list_1
                           FROM ( SELECT subscription_topics.topic
                                   FROM newsdb.subscription_topics
                                  WHERE (subscription_topics.subscription_id = subscriptions.id)
                                  ORDER BY subscription_topics.topic) anon_19)
                    END) > 200) THEN '...'::text
                    ELSE ''::text
                END), '?'::text)) || '.'::text)
                WHEN (NOT ((
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.min_score
                    ELSE subscriptions.min_score
                END IS NULL) OR (items.score >=
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.min_score
                    ELSE subscriptions.min_score
                END))) THEN (((('Its score '::text || COALESCE((items.score)::text, '?'::text)) || ' is below the minimum of '::text) || COALESCE((
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.min_score
                    ELSE subscriptions.min_score
                END)::text, '?'::text)) || '.'::text)
                WHEN (NOT ((
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.require
                    ELSE subscriptions.require
                END IS NULL) OR (NOT (EXISTS ( SELECT anon_20.value
                   FROM LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((
                                CASE
                                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.require
                                    ELSE subscriptions.require
                                END)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_20
                  WHERE (NOT ((anon_20.value = '*'::text) OR (EXISTS ( SELECT anon_21.value,
                            anon_21.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_21
                          WHERE ((anon_21.value = anon_20.value) OR ((substr(anon_20.value, (length(anon_20.value) - 1)) = '/*'::text) AND (substr((anon_21.value || '/'::text), 1, (length(anon_20.value) - 1)) = substr(anon_20.value, 1, (length(anon_20.value) - 1)))))))))))))) THEN (('It lacks the required topic "'::text || COALESCE(( SELECT anon_22.value
                   FROM LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((
                                CASE
                                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.require
                                    ELSE subscriptions.require
                                END)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_22
                  WHERE (NOT ((anon_22.value = '*'::text) OR (EXISTS ( SELECT anon_23.value,
                            anon_23.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_23
                          WHERE ((anon_23.value = anon_22.value) OR ((substr(anon_22.value, (length(anon_22.value) - 1)) = '/*'::text) AND (substr((anon_23.value || '/'::text), 1, (length(anon_22.value) - 1)) = substr(anon_22.value, 1, (length(anon_22.value) - 1)))))))))
                 LIMIT 1), '?'::text)) || '".'::text)
                WHEN (NOT ((
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.exclude
                    ELSE subscriptions.exclude
                END IS NULL) OR (NOT (EXISTS ( SELECT anon_24.value
                   FROM LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((
                                CASE
                                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.exclude
                                    ELSE subscriptions.exclude
                                END)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_24
                  WHERE ((anon_24.value = '*'::text) OR (EXISTS ( SELECT anon_25.value,
                            anon_25.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_25
                          WHERE ((anon_25.value = anon_24.value) OR ((substr(anon_24.value, (length(anon_24.value) - 1)) = '/*'::text) AND (substr((anon_25.value || '/'::text), 1, (length(anon_24.value) - 1)) = substr(anon_24.value, 1, (length(anon_24.value) - 1))))))))))))) THEN (('It is on the excluded topic "'::text || COALESCE(( SELECT anon_26.value
                   FROM LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((
                                CASE
                                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.exclude
                                    ELSE subscriptions.exclude
                                END)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_26
                  WHERE ((anon_26.value = '*'::text) OR (EXISTS ( SELECT anon_27.value,
                            anon_27.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_27
                          WHERE ((anon_27.value = anon_26.value) OR ((substr(anon_26.value, (length(anon_26.value) - 1)) = '/*'::text) AND (substr((anon_27.value || '/'::text), 1, (length(anon_26.value) - 1)) = substr(anon_26.value, 1, (length(anon_26.value) - 1))))))))
                 LIMIT 1), '?'::text)) || '".'::text)
                WHEN (NOT ((
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.mute
                    ELSE subscriptions.mute
                END IS NULL) OR (NOT (EXISTS ( SELECT anon_28.key
                   FROM json_each_text((
                        CASE
                            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.mute_forms
                            ELSE subscriptions.mute_forms
                        END)::json) anon_28(key, value)
                  WHERE (strpos(items.title_words, anon_28.value) > 0)))))) THEN (('Its title has the muted "'::text || COALESCE(( SELECT anon_29.key
                   FROM json_each_text((
                        CASE
                            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.mute_forms
                            ELSE subscriptions.mute_forms
                        END)::json) anon_29(key, value)
                  WHERE (strpos(items.title_words, anon_29.value) > 0)
                 LIMIT 1), '?'::text)) || '".'::text)
                WHEN (NOT ((
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.distinct_stories
                    ELSE subscriptions.distinct_stories
                END IS NULL) OR (NOT (EXISTS ( SELECT newsdb_told.name
                   FROM newsdb.newsdb_told
                  WHERE ((newsdb_told.subscription_id = subscriptions.id) AND (newsdb_told.story = items.story) AND (newsdb_told.item_id <> items.id) AND (newsdb_told.urgent OR (NOT COALESCE((items.score >=
                        CASE
                            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.urgent_score
                            ELSE subscriptions.urgent_score
                        END), false))) AND (NOT (EXISTS ( SELECT pending_1.subscription_id,
                            pending_1.item_id,
                            pending_1.notice,
                            pending_1.attempts,
                            pending_1.state,
                            pending_1."position",
                            pending_1.hand_out,
                            pending_1.token,
                            pending_1.held_at,
                            pending_1.due_at,
                            pending_1.item_time,
                            pending_1.notice_at
                           FROM newsdb.pending pending_1
                          WHERE ((pending_1.subscription_id = newsdb_told.subscription_id) AND (pending_1.item_id = newsdb_told.item_id) AND (pending_1.notice = 0) AND (
                                CASE
                                    WHEN (pending_1.state IS NULL) THEN NULL::text
                                    WHEN ((pending_1.state = 'leased'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock))) THEN 'pending'::text
                                    WHEN (pending_1.item_time < (( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                                    WHEN ((pending_1.state = 'failed'::text) OR ((pending_1.state = 'leased'::text) AND (pending_1.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                                    WHEN ((pending_1.state = 'requeued'::text) OR (pending_1.state = 'deferred'::text)) THEN 'waiting'::text
                                    WHEN ((pending_1.state = 'embargoed'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock))) THEN 'not_due'::text
                                    ELSE 'pending'::text
                                END = 'expired'::text))))))))))) THEN (('Its story has been told by the item "'::text || COALESCE(( SELECT newsdb_told.name
                   FROM newsdb.newsdb_told
                  WHERE ((newsdb_told.subscription_id = subscriptions.id) AND (newsdb_told.story = items.story) AND (newsdb_told.item_id <> items.id) AND (newsdb_told.urgent OR (NOT COALESCE((items.score >=
                        CASE
                            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.urgent_score
                            ELSE subscriptions.urgent_score
                        END), false))) AND (NOT (EXISTS ( SELECT pending_1.subscription_id,
                            pending_1.item_id,
                            pending_1.notice,
                            pending_1.attempts,
                            pending_1.state,
                            pending_1."position",
                            pending_1.hand_out,
                            pending_1.token,
                            pending_1.held_at,
                            pending_1.due_at,
                            pending_1.item_time,
                            pending_1.notice_at
                           FROM newsdb.pending pending_1
                          WHERE ((pending_1.subscription_id = newsdb_told.subscription_id) AND (pending_1.item_id = newsdb_told.item_id) AND (pending_1.notice = 0) AND (
                                CASE
                                    WHEN (pending_1.state IS NULL) THEN NULL::text
                                    WHEN ((pending_1.state = 'leased'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock))) THEN 'pending'::text
                                    WHEN (pending_1.item_time < (( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                                    WHEN ((pending_1.state = 'failed'::text) OR ((pending_1.state = 'leased'::text) AND (pending_1.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                                    WHEN ((pending_1.state = 'requeued'::text) OR (pending_1.state = 'deferred'::text)) THEN 'waiting'::text
                                    WHEN ((pending_1.state = 'embargoed'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock))) THEN 'not_due'::text
                                    ELSE 'pending'::text
                                END = 'expired'::text))))))
                 LIMIT 1), '?'::text)) || '".'::text)
                ELSE NULL::text
            END)
            ELSE NULL::text
        END,
        CASE
            WHEN (deliveries.item_id IS NULL) THEN
            CASE
                WHEN ((newsdb_past_rules.number IS NULL) AND
                CASE
                    WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.ranked
                    ELSE subscriptions.ranked
                END AND (items."timestamp" >
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                    ELSE ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock)
                END)) THEN (('It is held back until its time, '::text || COALESCE(
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN (items."timestamp")::text
                    ELSE
                    CASE
                        WHEN ((items."timestamp" >= '-62135596800000'::bigint) AND (items."timestamp" <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((items."timestamp" || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END
                END, '?'::text)) || '.'::text)
                ELSE NULL::text
            END
            ELSE NULL::text
        END,
        CASE
            WHEN (deliveries.item_id IS NULL) THEN
            CASE
                WHEN ((newsdb_past_rules.number IS NOT NULL) OR (items."timestamp" <
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.window_start
                    ELSE (( SELECT v_clock.now_ms
                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)
                END)) THEN
                CASE
                    WHEN ((newsdb_past_rules.number IS NOT NULL) AND (channels.owner <> 'NewsProvider'::text) AND ((NOT
                    CASE
                        WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.ranked
                        ELSE subscriptions.ranked
                    END) OR ((items."timestamp" +
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                        ELSE
                        CASE
                            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                            ELSE subscriptions.age_limit_ms
                        END
                    END) >= newsdb_past_rules.ended_at))) THEN (('It had not been sent when its rule ended at '::text || COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN (newsdb_past_rules.ended_at)::text
                        ELSE
                        CASE
                            WHEN ((newsdb_past_rules.ended_at >= '-62135596800000'::bigint) AND (newsdb_past_rules.ended_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((newsdb_past_rules.ended_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                            ELSE NULL::text
                        END
                    END, '?'::text)) || ', and the next does not reach back to it.'::text)
                    ELSE (((((('Its time '::text || COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN (items."timestamp")::text
                        ELSE
                        CASE
                            WHEN ((items."timestamp" >= '-62135596800000'::bigint) AND (items."timestamp" <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((items."timestamp" || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                            ELSE NULL::text
                        END
                    END, '?'::text)) || ' is past the max_age of '::text) || COALESCE(
                    CASE
                        WHEN (((
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END / 86400000) * 86400000) =
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END) THEN (((
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END / 86400000))::text || 'd'::text)
                        WHEN (((
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END / 3600000) * 3600000) =
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END) THEN (((
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END / 3600000))::text || 'h'::text)
                        WHEN (((
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END / 60000) * 60000) =
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END) THEN (((
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END / 60000))::text || 'm'::text)
                        WHEN (((
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END / 1000) * 1000) =
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END) THEN (((
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END / 1000))::text || 's'::text)
                        WHEN (((
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END / 1) * 1) =
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END) THEN (((
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END / 1))::text || 'ms'::text)
                        ELSE NULL::text
                    END, '?'::text)) || ''::text) || COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN ', and it was never chosen'::text
                        WHEN ((items."timestamp" +
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                            ELSE
                            CASE
                                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
                                ELSE subscriptions.age_limit_ms
                            END
                        END) < GREATEST(items.arrived_at, subscriptions.created_at)) THEN ', as it was before it had any chance'::text
                        WHEN (EXISTS ( SELECT spending.subscription_id,
                            spending.spent_at,
                            spending.total,
                            spending.n
                           FROM newsdb.spending
                          WHERE ((spending.subscription_id = subscriptions.id) AND ((spending.spent_at >= GREATEST(items."timestamp", items.arrived_at)) AND (spending.spent_at <= (items."timestamp" +
                                CASE
                                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                                    ELSE
                                    CASE
WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
ELSE subscriptions.age_limit_ms
                                    END
                                END)))))) THEN ', and it was outranked by what was sent in that time'::text
                        ELSE ', and nothing was received in that time'::text
                    END, '?'::text)) || '.'::text)
                END
                ELSE NULL::text
            END
            ELSE NULL::text
        END,
        CASE
            WHEN subscriptions.ranked THEN ((((((('It is a candidate with score '::text || COALESCE((items.score)::text, '?'::text)) || ', '::text) || COALESCE(COALESCE(('in place '::text || ((NULLIF(
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN ( SELECT count(*) AS count_1
                   FROM ( SELECT candidate.id
                           FROM newsdb.items candidate
                          WHERE ((candidate.channel_id = subscriptions.channel_id) AND ((candidate."timestamp" >=
                                CASE
                                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.window_start
                                    ELSE (( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)
                                END) AND (candidate."timestamp" <=
                                CASE
                                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                                    ELSE ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock)
                                END)) AND (candidate.score >= subscriptions.min_score) AND (EXISTS ( SELECT anon_31.value,
                                    anon_31.key,
                                    subscription_topics.subscription_id,
                                    subscription_topics.topic,
                                    subscription_topics.channel_id,
                                    subscription_topics.route,
                                    subscription_topics.min_score,
                                    subscription_topics.ranking_id,
                                    subscription_topics.has_filters
                                   FROM (LATERAL ( SELECT json_array_elements_text.value,
    (json_array_elements_text.ordinality - 1) AS key
   FROM json_array_elements_text((candidate.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_31
                                     JOIN newsdb.subscription_topics ON (((subscription_topics.subscription_id = subscriptions.id) AND (subscription_topics.topic = anon_31.value)))))) AND (NOT (EXISTS ( SELECT deliveries_1.item_id,
                                    deliveries_1.subscription_id,
                                    deliveries_1.channel_id,
                                    deliveries_1.queued_at,
                                    deliveries_1.outcome,
                                    deliveries_1.last_error,
                                    deliveries_1.version_id
                                   FROM newsdb.deliveries deliveries_1
                                  WHERE ((deliveries_1.item_id = candidate.id) AND (deliveries_1.subscription_id = subscriptions.id))))) AND (ROW(candidate.score, candidate.tie_time, candidate.tie_id) > ROW((items.score + (0)::numeric), (items.tie_time + 0), (items.tie_id + 0))))
                         LIMIT 1000) anon_30)
                ELSE
                CASE
                    WHEN (EXISTS ( SELECT subscription_topics.subscription_id,
                        subscription_topics.topic,
                        subscription_topics.channel_id,
                        subscription_topics.route,
                        subscription_topics.min_score,
                        subscription_topics.ranking_id,
                        subscription_topics.has_filters
                       FROM newsdb.subscription_topics
                      WHERE ((subscription_topics.subscription_id = subscriptions.id) AND (( SELECT unsent.item_id
                               FROM unsent
                              WHERE ((unsent.subscription_id = subscriptions.id) AND (ROW(unsent.score, unsent.tie_time, unsent.tie_id) > ROW((items.score + (0)::numeric), (items.tie_time + 0), (items.tie_id + 0))) AND (unsent.topic = subscription_topics.topic))
                             OFFSET 999
                             LIMIT 1) IS NOT NULL)))) THEN (1000)::bigint
                    ELSE ( SELECT count(*) AS count_2
                       FROM ( SELECT DISTINCT unsent.item_id
                               FROM unsent
                              WHERE ((unsent.subscription_id = subscriptions.id) AND (ROW(unsent.score, unsent.tie_time, unsent.tie_id) > ROW((items.score + (0)::numeric), (items.tie_time + 0), (items.tie_id + 0))))
                             LIMIT 1000) anon_37)
                END
            END, 1000) + 1))::text), 'behind 1,000 or more'::text), '?'::text)) || ''::text) || COALESCE(
            CASE
                WHEN ((pending.state = 'deferred'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN (('; better items are being retried, so it competes again from '::text || COALESCE(
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN (pending.due_at)::text
                    ELSE
                    CASE
                        WHEN ((pending.due_at >= '-62135596800000'::bigint) AND (pending.due_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((pending.due_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END
                END, '?'::text)) || ''::text)
                WHEN ((NOT COALESCE((items.score >= subscriptions.urgent_score), false)) AND (
                CASE
                    WHEN (
                    CASE
                        WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                                CASE
                                    WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                                    WHEN ((( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                                    ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                                END AS anon_38
                           FROM newsdb.newsdb_zone_offsets
                          WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock)))
                          ORDER BY newsdb_zone_offsets.starts_at DESC
                         LIMIT 1)
                        ELSE NULL::bigint
                    END IS NOT NULL) THEN 0
                    ELSE NULL::integer
                END <= 0)) THEN ((('; '::text || 'it is quiet hours until '::text) || COALESCE(
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN (
                    CASE
                        WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                                CASE
                                    WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                                    WHEN ((( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                                    ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                                END AS anon_39
                           FROM newsdb.newsdb_zone_offsets
                          WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock)))
                          ORDER BY newsdb_zone_offsets.starts_at DESC
                         LIMIT 1)
                        ELSE NULL::bigint
                    END)::text
                    ELSE
                    CASE
                        WHEN ((
                        CASE
                            WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                                    CASE
WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
WHEN ((( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                                    END AS anon_39
                               FROM newsdb.newsdb_zone_offsets
                              WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock)))
                              ORDER BY newsdb_zone_offsets.starts_at DESC
                             LIMIT 1)
                            ELSE NULL::bigint
                        END >= '-62135596800000'::bigint) AND (
                        CASE
                            WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                                    CASE
WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
WHEN ((( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                                    END AS anon_39
                               FROM newsdb.newsdb_zone_offsets
                              WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock)))
                              ORDER BY newsdb_zone_offsets.starts_at DESC
                             LIMIT 1)
                            ELSE NULL::bigint
                        END <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((
                        CASE
                            WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                                    CASE
WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
WHEN ((( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                                    END AS anon_39
                               FROM newsdb.newsdb_zone_offsets
                              WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock)))
                              ORDER BY newsdb_zone_offsets.starts_at DESC
                             LIMIT 1)
                            ELSE NULL::bigint
                        END || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END
                END, '?'::text)) || ''::text)
                WHEN ((NOT COALESCE((items.score >= subscriptions.urgent_score), false)) AND ((subscriptions.rate - COALESCE(( SELECT (( SELECT spending_1.total
                           FROM newsdb.spending spending_1
                          WHERE (spending_1.subscription_id = subscriptions.id)
                          ORDER BY spending_1.spent_at DESC, spending_1.total DESC
                         LIMIT 1) - (spending.total - spending.n)) AS anon_40
                   FROM newsdb.spending
                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))))
                  ORDER BY spending.spent_at, spending.total
                 LIMIT 1), (0)::bigint)) <= 0)) THEN ((((('; '::text || 'the limit of '::text) || COALESCE((((subscriptions.rate)::text || '/'::text) ||
                CASE subscriptions.window_ms
                    WHEN 86400000 THEN 'd'::text
                    WHEN 3600000 THEN 'h'::text
                    WHEN 60000 THEN 'm'::text
                    WHEN 1000 THEN 's'::text
                    WHEN 1 THEN 'ms'::text
                    ELSE
                    CASE
                        WHEN (((subscriptions.window_ms / 86400000) * 86400000) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 86400000))::text || 'd'::text)
                        WHEN (((subscriptions.window_ms / 3600000) * 3600000) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 3600000))::text || 'h'::text)
                        WHEN (((subscriptions.window_ms / 60000) * 60000) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 60000))::text || 'm'::text)
                        WHEN (((subscriptions.window_ms / 1000) * 1000) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 1000))::text || 's'::text)
                        WHEN (((subscriptions.window_ms / 1) * 1) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 1))::text || 'ms'::text)
                        ELSE NULL::text
                    END
                END), '?'::text)) || ' is used up until '::text) || COALESCE(
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN (( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_41
                       FROM newsdb.spending
                      WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                            CASE
                                WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                                ELSE ( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock)
                            END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_2.total
                               FROM newsdb.spending spending_2
                              WHERE (spending_2.subscription_id = subscriptions.id)
                              ORDER BY spending_2.spent_at DESC, spending_2.total DESC
                             LIMIT 1) - subscriptions.rate)))
                      ORDER BY spending.spent_at, spending.total
                     LIMIT 1))::text
                    ELSE
                    CASE
                        WHEN ((( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_41
                           FROM newsdb.spending
                          WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                                CASE
                                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                                    ELSE ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock)
                                END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_2.total
                                   FROM newsdb.spending spending_2
                                  WHERE (spending_2.subscription_id = subscriptions.id)
                                  ORDER BY spending_2.spent_at DESC, spending_2.total DESC
                                 LIMIT 1) - subscriptions.rate)))
                          ORDER BY spending.spent_at, spending.total
                         LIMIT 1) >= '-62135596800000'::bigint) AND (( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_41
                           FROM newsdb.spending
                          WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                                CASE
                                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                                    ELSE ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock)
                                END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_2.total
                                   FROM newsdb.spending spending_2
                                  WHERE (spending_2.subscription_id = subscriptions.id)
                                  ORDER BY spending_2.spent_at DESC, spending_2.total DESC
                                 LIMIT 1) - subscriptions.rate)))
                          ORDER BY spending.spent_at, spending.total
                         LIMIT 1) <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_41
                           FROM newsdb.spending
                          WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                                CASE
                                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                                    ELSE ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock)
                                END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_2.total
                                   FROM newsdb.spending spending_2
                                  WHERE (spending_2.subscription_id = subscriptions.id)
                                  ORDER BY spending_2.spent_at DESC, spending_2.total DESC
                                 LIMIT 1) - subscriptions.rate)))
                          ORDER BY spending.spent_at, spending.total
                         LIMIT 1) || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END
                END, '?'::text)) || ''::text)
                WHEN (((NOT COALESCE((items.score >= subscriptions.urgent_score), false)) OR (subscriptions.max_pending IS NOT NULL)) AND ((COALESCE(subscriptions.max_pending, subscriptions.rate) - ( SELECT count(*) AS count_3
                   FROM newsdb.pending pending_1
                  WHERE ((pending_1.subscription_id = subscriptions.id) AND (pending_1.notice = 0) AND (
                        CASE
                            WHEN (pending_1.state IS NULL) THEN NULL::text
                            WHEN ((pending_1.state = 'leased'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock))) THEN 'pending'::text
                            WHEN (pending_1.item_time < (( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                            WHEN ((pending_1.state = 'failed'::text) OR ((pending_1.state = 'leased'::text) AND (pending_1.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                            WHEN ((pending_1.state = 'requeued'::text) OR (pending_1.state = 'deferred'::text)) THEN 'waiting'::text
                            WHEN ((pending_1.state = 'embargoed'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock))) THEN 'not_due'::text
                            ELSE 'pending'::text
                        END = 'pending'::text) AND ((subscriptions.max_pending IS NOT NULL) OR (NOT (((pending_1.state = 'paused'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock))) OR (pending_1.attempts >= 3))))))) <= 0)) THEN ((('; '::text || 'max_pending is '::text) || COALESCE((COALESCE(subscriptions.max_pending, subscriptions.rate))::text, '?'::text)) || ', and as many await acknowledgement'::text)
                WHEN ((NOT COALESCE((items.score >= subscriptions.urgent_score), false)) AND (
                CASE
                    WHEN ((subscriptions.per_source IS NOT NULL) AND (items.source IS NOT NULL)) THEN (subscriptions.per_source - ( SELECT count(*) AS count_4
                       FROM newsdb.newsdb_source_spending
                      WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.spent_at >= (GREATEST(COALESCE(
                            CASE
                                WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                                ELSE ( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock)
                            END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (newsdb_source_spending.source = items.source))))
                    ELSE NULL::bigint
                END <= 0)) THEN ((((((('; '::text || 'its source "'::text) || COALESCE(items.source, '?'::text)) || '" has had its '::text) || COALESCE((subscriptions.per_source)::text, '?'::text)) || ' until '::text) || COALESCE(
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN ((( SELECT min(newsdb_source_spending.spent_at) AS min_1
                       FROM newsdb.newsdb_source_spending
                      WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.spent_at >= (GREATEST(COALESCE(
                            CASE
                                WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                                ELSE ( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock)
                            END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (newsdb_source_spending.source = items.source))) + subscriptions.window_ms))::text
                    ELSE
                    CASE
                        WHEN (((( SELECT min(newsdb_source_spending.spent_at) AS min_1
                           FROM newsdb.newsdb_source_spending
                          WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.spent_at >= (GREATEST(COALESCE(
                                CASE
                                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                                    ELSE ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock)
                                END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (newsdb_source_spending.source = items.source))) + subscriptions.window_ms) >= '-62135596800000'::bigint) AND ((( SELECT min(newsdb_source_spending.spent_at) AS min_1
                           FROM newsdb.newsdb_source_spending
                          WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.spent_at >= (GREATEST(COALESCE(
                                CASE
                                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                                    ELSE ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock)
                                END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (newsdb_source_spending.source = items.source))) + subscriptions.window_ms) <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + (((( SELECT min(newsdb_source_spending.spent_at) AS min_1
                           FROM newsdb.newsdb_source_spending
                          WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.spent_at >= (GREATEST(COALESCE(
                                CASE
                                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                                    ELSE ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock)
                                END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (newsdb_source_spending.source = items.source))) + subscriptions.window_ms) || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END
                END, '?'::text)) || ''::text)
                ELSE ', and competes when deliveries are next asked for'::text
            END, '?'::text)) || '.'::text) || COALESCE((' The last error was: '::text || deliveries.last_error), ''::text))
            ELSE NULL::text
        END,
        CASE
            WHEN
            CASE
                WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.distinct_stories
                ELSE subscriptions.distinct_stories
            END THEN 'Its story had been told when it arrived.'::text
            ELSE NULL::text
        END) AS detail
   FROM (((((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.channel_id = channels.id)))
     LEFT JOIN newsdb.deliveries ON (((deliveries.item_id = items.id) AND (deliveries.subscription_id = subscriptions.id))))
     LEFT JOIN newsdb.pending ON (((pending.subscription_id = deliveries.subscription_id) AND (pending.item_id = deliveries.item_id) AND (pending.notice = 0))))
     LEFT JOIN newsdb.newsdb_past_rules ON (((newsdb_past_rules.subscription_id = subscriptions.id) AND (newsdb_past_rules.number =
        CASE
            WHEN ((subscriptions.changed_after_item IS NOT NULL) AND (items.id <= subscriptions.changed_after_item) AND (NOT ((
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                ELSE subscriptions.age_limit_ms
            END IS NOT NULL) AND ((COALESCE(subscriptions.changed_at,
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                ELSE ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)
            END) IS NULL) OR (((items."timestamp")::numeric + (
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                ELSE subscriptions.age_limit_ms
            END)::numeric) >= (COALESCE(subscriptions.changed_at,
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                ELSE ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)
            END))::numeric))))) THEN ( SELECT past.number
               FROM newsdb.newsdb_past_rules past
              WHERE ((past.subscription_id = subscriptions.id) AND ((items.id > past.began_after_item) OR ((
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                        ELSE past.age_limit_ms
                    END IS NOT NULL) AND ((past.began_at IS NULL) OR (((items."timestamp")::numeric + (
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                        ELSE past.age_limit_ms
                    END)::numeric) >= (past.began_at)::numeric)))))
              ORDER BY past.number DESC
             LIMIT 1)
            ELSE NULL::bigint
        END))));
ALTER TABLE ONLY newsdb.channels ALTER COLUMN id SET DEFAULT nextval('newsdb.channels_id_seq'::regclass);
INSERT INTO newsdb.candidates VALUES (2000000000003, 2000000000002, 1, 1893715200000, -2000000000002, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000003, 2000000000017, 2, 1893715800000, -2000000000017, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000003, 2000000000018, 3, 1893715800000, -2000000000018, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000003, 2000000000019, 4, 1893715800000, -2000000000019, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000003, 2000000000020, 5, 1893715800000, -2000000000020, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000003, 2000000000021, 6, 1893715800000, -2000000000021, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000002, 2000000000020, 5, 1893715800000, -2000000000020, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000002, 2000000000002, 1, 1893715200000, -2000000000002, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000002, 2000000000017, 2, 1893715800000, -2000000000017, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000002, 2000000000018, 3, 1893715800000, -2000000000018, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000158, 240, 1893715200000, -3000000000158, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000159, 241, 1893715200000, -3000000000159, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000160, 242, 1893715200000, -3000000000160, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000161, 243, 1893715200000, -3000000000161, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000162, 244, 1893715200000, -3000000000162, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000163, 245, 1893715200000, -3000000000163, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000164, 246, 1893715200000, -3000000000164, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000165, 247, 1893715200000, -3000000000165, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000166, 248, 1893715200000, -3000000000166, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000169, 999, 1893722400000, -3000000000169, 1893722400000);
INSERT INTO newsdb.channels VALUES (1, 'provider', 'NewsProvider', 6, 3, 1000, 60000, -59000, 5, false, 0, false, false);
INSERT INTO newsdb.channels VALUES (4, 'options', 'NewsDB', 3000000000171, 3000000000010, NULL, NULL, NULL, NULL, true, 1, true, true);
INSERT INTO newsdb.channels VALUES (2, 'engine', 'NewsSubscriptionEngine', 1000000000005, 1000000000002, NULL, NULL, NULL, NULL, false, 0, false, false);
INSERT INTO newsdb.channels VALUES (5, 'feeds', 'NewsDB', 4000000000002, 4000000000001, NULL, NULL, NULL, NULL, true, 0, false, false);
INSERT INTO newsdb.channels VALUES (3, 'default', 'NewsDB', 2000000000025, 2000000000006, NULL, NULL, NULL, NULL, true, 1, true, false);
INSERT INTO newsdb.deliveries VALUES (3, 1, 1, 1000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3, 2, 1, 1000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2, 2, 1, 1000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (1, 2, 1, 1000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000002, 1000000000001, 2, 1798730162949, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000003, 1000000000001, 2, 1798730162950, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000004, 1000000000001, 2, 1798730162951, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000004, 1000000000002, 2, 1798730162951, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000005, 1000000000001, 2, 1798730162952, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000005, 1000000000002, 2, 1798730162952, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000004, 2000000000001, 3, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000005, 2000000000001, 3, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000006, 2000000000001, 3, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000007, 2000000000001, 3, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000008, 2000000000001, 3, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000009, 2000000000001, 3, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000010, 2000000000001, 3, 1893715200000, 'retracted', NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000012, 2000000000001, 3, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000013, 2000000000001, 3, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000003, 2000000000001, 3, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000015, 2000000000001, 3, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000021, 2000000000002, 3, 1893715800000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000020, 2000000000002, 3, 1893715800000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000019, 2000000000002, 3, 1893715800000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000022, 2000000000003, 3, 1893715800000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000016, 2000000000003, 3, 1893715800000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000016, 2000000000002, 3, 1893715800000, 'expired', NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000022, 2000000000002, 3, 1893717000000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000023, 2000000000006, 3, 1893717000000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000024, 2000000000006, 3, 1893717000000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000003, 3000000000001, 4, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000006, 3000000000001, 4, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000009, 3000000000004, 4, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000007, 3000000000004, 4, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000008, 3000000000004, 4, 1893715200000, NULL, NULL, 3000000000011);
INSERT INTO newsdb.deliveries VALUES (3000000000016, 3000000000006, 4, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000017, 3000000000007, 4, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000167, 3000000000008, 4, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000168, 3000000000008, 4, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000170, 3000000000009, 4, 1893715200000, NULL, 'the gateway is down', NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000171, 3000000000009, 4, 1893715320000, NULL, 'the gateway is down', NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000006, 3000000000010, 4, 1893717000000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000004, 3000000000010, 4, 1893717000000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000003, 3000000000010, 4, 1893717000000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000002, 3000000000010, 4, 1893717000000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000005, 3000000000010, 4, 1893717000000, NULL, 'mailbox is full', NULL);
INSERT INTO newsdb.deliveries VALUES (4000000000001, 4000000000001, 5, 1893717000000, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (4000000000002, 4000000000001, 5, 1893717000000, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (1, 1, '10', 900, 900, 5, -901, 10, false, '["tech"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2, 1, '11', 900, 900, 6, -901, 11, false, '["tech"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3, 1, '12', 900, 900, 7, -901, 12, false, '["tech"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (4, 1, '9223372036854775807', 900, 900, 2, -901, 9223372036854775807, false, '["tech"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5, 1, '13', 5000, 5000, 4611686018427387905, -5001, 13, false, '["oil"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6, 1, '14', 1100, 1100, 6, -1101, 14, false, '["oil"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000001, 2, 'N1', 1798730162940, 1798730162940, 1, 1798730162940, -1000000000001, false, '["EQUITIES"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000002, 2, 'N2', 1798730162949, 1798730162949, 2, 1798730162949, -1000000000002, false, '["EQUITIES"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000003, 2, 'N3', 1798730162950, 1798730162950, 3, 1798730162950, -1000000000003, false, '["EQUITIES"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000004, 2, 'N4', 1798730162951, 1798730162951, 4, 1798730162951, -1000000000004, false, '["EQUITIES"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000005, 2, 'N5', 1798730162952, 1798730162952, 5, 1798730162952, -1000000000005, false, '["EQUITIES"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000002, 3, 'early', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000002, false, '["markets/fx"]', 'Bitcoin slides', '{"title":"Bitcoin slides"}', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000004, 3, 'acknowledged', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000004, false, '["desk/a"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000005, 3, 'failed', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000005, false, '["desk/a"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000006, 3, 'lapsed', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000006, false, '["desk/a"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000007, 3, 'leased', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000007, false, '["desk/a"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000008, 3, 'pausing', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000008, false, '["desk/a"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000009, 3, 'given back', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000009, false, '["desk/a"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000010, 3, 'withdrawn', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000010, true, '["desk/a"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000012, 3, 'embargo over', 1893715500000, 1893715200000, 1, 1893715500000, -2000000000012, false, '["desk/b"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000013, 3, 'new', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000013, false, '["desk/b"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000003, 3, 'revised in', 1893715200000, 1893715200000, 2, 1893715200000, -2000000000003, false, '["desk/a"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000015, 3, 'not due', 1893726000000, 1893715200000, 1, 1893726000000, -2000000000015, false, '["desk/b"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000016, 3, 'stale', 1893694500000, 1893715800000, 7, 1893694500000, -2000000000016, false, '["markets/fx"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000017, 3, 'wire-2', 1893715800000, 1893715800000, 2, 1893715800000, -2000000000017, false, '["markets/bonds"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000018, 3, 'wire-3', 1893715800000, 1893715800000, 3, 1893715800000, -2000000000018, false, '["markets/bonds"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000019, 3, 'wire-4', 1893715800000, 1893715800000, 4, 1893715800000, -2000000000019, false, '["markets/bonds"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000020, 3, 'wire-5', 1893715800000, 1893715800000, 5, 1893715800000, -2000000000020, false, '["markets/bonds"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000021, 3, 'wire-6', 1893715800000, 1893715800000, 6, 1893715800000, -2000000000021, false, '["markets/bonds"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000022, 3, 'flash', 1893715800000, 1893715800000, 9, 1893715800000, -2000000000022, false, '["markets/fx"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000023, 3, 'embargoed', 1893724200000, 1893717000000, 8, 1893724200000, -2000000000023, false, '["markets/fx"]', 'Budget', '{"title":"Budget"}', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000024, 3, 'odd é', 1893717000000, 1893717000000, 0.30000000000000004, 1893717000000, -2000000000024, false, '["sport"]', 'naïve�', '{"title":"naïve\u0000","big":1180591620717411303424,"list":[null]}', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000025, 3, 'never came', 1893717000000, 1893717000000, 0, 1893717000000, -2000000000025, true, '[]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000001, 4, 'cheese', 1893715200000, 1893715200000, 0, 1893715200000, -3000000000001, false, '["food/dairy","local"]', 'GRUYÈRE is dearer', '{"title":"GRUYÈRE is dearer"}', NULL, NULL, ' gruyère is dearer ');
INSERT INTO newsdb.items VALUES (3000000000002, 4, 'pudding', 1893715200000, 1893715200000, 1, 1893715200000, -3000000000002, false, '["food/sweet","local"]', 'Crème Brûlée returns', '{"title":"Crème Brûlée returns"}', NULL, NULL, ' crème brûlée returns ');
INSERT INTO newsdb.items VALUES (3000000000003, 4, 'coffee', 1893715200000, 1893715200000, 2, 1893715200000, -3000000000003, false, '["food/drink","local"]', 'Café opens in São Paulo', '{"title":"Café opens in São Paulo"}', NULL, NULL, ' café opens in são paulo ');
INSERT INTO newsdb.items VALUES (3000000000004, 4, 'ham', 1893715200000, 1893715200000, 3, 1893715200000, -3000000000004, false, '["food/meat","local"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000005, 4, 'imported', 1893715200000, 1893715200000, 4, 1893715200000, -3000000000005, false, '["food/fruit"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000006, 4, 'recall', 1893715200000, 1893715200000, 9, 1893715200000, -3000000000006, false, '["food/fruit","local"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000007, 4, 'notice leased', 1893715200000, 1893715200000, 0, 1893715200000, -3000000000007, false, '["court"]', 'Fined', '{"title":"Fined"}', 'agency', 'notice leased', ' fined ');
INSERT INTO newsdb.items VALUES (3000000000008, 4, 'corrected', 1893715200000, 1893715200000, 5, 1893715200000, -3000000000008, false, '["court"]', 'Not guilty', '{"title":"Not guilty"}', 'agency', 'corrected', ' not guilty ');
INSERT INTO newsdb.items VALUES (3000000000009, 4, 'taken back', 1893715200000, 1893715200000, 0, 1893715200000, -3000000000009, true, '["court"]', 'Guilty', '{"title":"Guilty"}', 'agency', 'taken back', ' guilty ');
INSERT INTO newsdb.items VALUES (3000000000013, 4, 'ship-0', 1893715200000, 1893715200000, 0, 1893715200000, -3000000000013, false, '["port"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000014, 4, 'ship-1', 1893715200000, 1893715200000, 1, 1893715200000, -3000000000014, false, '["port"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000015, 4, 'ship-2', 1893715200000, 1893715200000, 2, 1893715200000, -3000000000015, false, '["port"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000016, 4, 'storm-1', 1893715200000, 1893715200000, 1, 1893715200000, -3000000000016, false, '["storm"]', NULL, NULL, NULL, 'storm', NULL);
INSERT INTO newsdb.items VALUES (3000000000017, 4, 'storm-2', 1893715200000, 1893715200000, 2, 1893715200000, -3000000000017, false, '["storm"]', NULL, NULL, NULL, 'storm', NULL);
INSERT INTO newsdb.items VALUES (3000000000018, 4, 'loud-0', 1893715200000, 1893715200000, 100, 1893715200000, -3000000000018, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000019, 4, 'loud-1', 1893715200000, 1893715200000, 101, 1893715200000, -3000000000019, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000020, 4, 'loud-2', 1893715200000, 1893715200000, 102, 1893715200000, -3000000000020, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000021, 4, 'loud-3', 1893715200000, 1893715200000, 103, 1893715200000, -3000000000021, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000022, 4, 'loud-4', 1893715200000, 1893715200000, 104, 1893715200000, -3000000000022, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000023, 4, 'loud-5', 1893715200000, 1893715200000, 105, 1893715200000, -3000000000023, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000024, 4, 'loud-6', 1893715200000, 1893715200000, 106, 1893715200000, -3000000000024, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000025, 4, 'loud-7', 1893715200000, 1893715200000, 107, 1893715200000, -3000000000025, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000026, 4, 'loud-8', 1893715200000, 1893715200000, 108, 1893715200000, -3000000000026, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000027, 4, 'loud-9', 1893715200000, 1893715200000, 109, 1893715200000, -3000000000027, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000028, 4, 'loud-10', 1893715200000, 1893715200000, 110, 1893715200000, -3000000000028, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000029, 4, 'loud-11', 1893715200000, 1893715200000, 111, 1893715200000, -3000000000029, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000030, 4, 'loud-12', 1893715200000, 1893715200000, 112, 1893715200000, -3000000000030, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000031, 4, 'loud-13', 1893715200000, 1893715200000, 113, 1893715200000, -3000000000031, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000032, 4, 'loud-14', 1893715200000, 1893715200000, 114, 1893715200000, -3000000000032, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000033, 4, 'loud-15', 1893715200000, 1893715200000, 115, 1893715200000, -3000000000033, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000034, 4, 'loud-16', 1893715200000, 1893715200000, 116, 1893715200000, -3000000000034, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000035, 4, 'loud-17', 1893715200000, 1893715200000, 117, 1893715200000, -3000000000035, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000036, 4, 'loud-18', 1893715200000, 1893715200000, 118, 1893715200000, -3000000000036, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000037, 4, 'loud-19', 1893715200000, 1893715200000, 119, 1893715200000, -3000000000037, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000038, 4, 'loud-20', 1893715200000, 1893715200000, 120, 1893715200000, -3000000000038, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000039, 4, 'loud-21', 1893715200000, 1893715200000, 121, 1893715200000, -3000000000039, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000040, 4, 'loud-22', 1893715200000, 1893715200000, 122, 1893715200000, -3000000000040, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000041, 4, 'loud-23', 1893715200000, 1893715200000, 123, 1893715200000, -3000000000041, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000042, 4, 'loud-24', 1893715200000, 1893715200000, 124, 1893715200000, -3000000000042, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000043, 4, 'loud-25', 1893715200000, 1893715200000, 125, 1893715200000, -3000000000043, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000044, 4, 'loud-26', 1893715200000, 1893715200000, 126, 1893715200000, -3000000000044, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000045, 4, 'loud-27', 1893715200000, 1893715200000, 127, 1893715200000, -3000000000045, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000046, 4, 'loud-28', 1893715200000, 1893715200000, 128, 1893715200000, -3000000000046, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000047, 4, 'loud-29', 1893715200000, 1893715200000, 129, 1893715200000, -3000000000047, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000048, 4, 'loud-30', 1893715200000, 1893715200000, 130, 1893715200000, -3000000000048, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000049, 4, 'loud-31', 1893715200000, 1893715200000, 131, 1893715200000, -3000000000049, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000050, 4, 'loud-32', 1893715200000, 1893715200000, 132, 1893715200000, -3000000000050, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000051, 4, 'loud-33', 1893715200000, 1893715200000, 133, 1893715200000, -3000000000051, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000052, 4, 'loud-34', 1893715200000, 1893715200000, 134, 1893715200000, -3000000000052, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000053, 4, 'loud-35', 1893715200000, 1893715200000, 135, 1893715200000, -3000000000053, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000054, 4, 'loud-36', 1893715200000, 1893715200000, 136, 1893715200000, -3000000000054, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000055, 4, 'loud-37', 1893715200000, 1893715200000, 137, 1893715200000, -3000000000055, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000056, 4, 'loud-38', 1893715200000, 1893715200000, 138, 1893715200000, -3000000000056, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000057, 4, 'loud-39', 1893715200000, 1893715200000, 139, 1893715200000, -3000000000057, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000058, 4, 'loud-40', 1893715200000, 1893715200000, 140, 1893715200000, -3000000000058, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000059, 4, 'loud-41', 1893715200000, 1893715200000, 141, 1893715200000, -3000000000059, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000060, 4, 'loud-42', 1893715200000, 1893715200000, 142, 1893715200000, -3000000000060, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000061, 4, 'loud-43', 1893715200000, 1893715200000, 143, 1893715200000, -3000000000061, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000062, 4, 'loud-44', 1893715200000, 1893715200000, 144, 1893715200000, -3000000000062, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000063, 4, 'loud-45', 1893715200000, 1893715200000, 145, 1893715200000, -3000000000063, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000064, 4, 'loud-46', 1893715200000, 1893715200000, 146, 1893715200000, -3000000000064, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000065, 4, 'loud-47', 1893715200000, 1893715200000, 147, 1893715200000, -3000000000065, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000066, 4, 'loud-48', 1893715200000, 1893715200000, 148, 1893715200000, -3000000000066, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000067, 4, 'loud-49', 1893715200000, 1893715200000, 149, 1893715200000, -3000000000067, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000068, 4, 'loud-50', 1893715200000, 1893715200000, 150, 1893715200000, -3000000000068, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000069, 4, 'loud-51', 1893715200000, 1893715200000, 151, 1893715200000, -3000000000069, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000070, 4, 'loud-52', 1893715200000, 1893715200000, 152, 1893715200000, -3000000000070, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000071, 4, 'loud-53', 1893715200000, 1893715200000, 153, 1893715200000, -3000000000071, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000072, 4, 'loud-54', 1893715200000, 1893715200000, 154, 1893715200000, -3000000000072, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000073, 4, 'loud-55', 1893715200000, 1893715200000, 155, 1893715200000, -3000000000073, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000074, 4, 'loud-56', 1893715200000, 1893715200000, 156, 1893715200000, -3000000000074, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000075, 4, 'loud-57', 1893715200000, 1893715200000, 157, 1893715200000, -3000000000075, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000076, 4, 'loud-58', 1893715200000, 1893715200000, 158, 1893715200000, -3000000000076, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000077, 4, 'loud-59', 1893715200000, 1893715200000, 159, 1893715200000, -3000000000077, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000078, 4, 'loud-60', 1893715200000, 1893715200000, 160, 1893715200000, -3000000000078, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000079, 4, 'loud-61', 1893715200000, 1893715200000, 161, 1893715200000, -3000000000079, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000080, 4, 'loud-62', 1893715200000, 1893715200000, 162, 1893715200000, -3000000000080, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000081, 4, 'loud-63', 1893715200000, 1893715200000, 163, 1893715200000, -3000000000081, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000082, 4, 'loud-64', 1893715200000, 1893715200000, 164, 1893715200000, -3000000000082, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000083, 4, 'loud-65', 1893715200000, 1893715200000, 165, 1893715200000, -3000000000083, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000084, 4, 'loud-66', 1893715200000, 1893715200000, 166, 1893715200000, -3000000000084, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000085, 4, 'loud-67', 1893715200000, 1893715200000, 167, 1893715200000, -3000000000085, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000086, 4, 'loud-68', 1893715200000, 1893715200000, 168, 1893715200000, -3000000000086, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000087, 4, 'loud-69', 1893715200000, 1893715200000, 169, 1893715200000, -3000000000087, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000088, 4, 'loud-70', 1893715200000, 1893715200000, 170, 1893715200000, -3000000000088, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000089, 4, 'loud-71', 1893715200000, 1893715200000, 171, 1893715200000, -3000000000089, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000090, 4, 'loud-72', 1893715200000, 1893715200000, 172, 1893715200000, -3000000000090, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000091, 4, 'loud-73', 1893715200000, 1893715200000, 173, 1893715200000, -3000000000091, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000092, 4, 'loud-74', 1893715200000, 1893715200000, 174, 1893715200000, -3000000000092, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000093, 4, 'loud-75', 1893715200000, 1893715200000, 175, 1893715200000, -3000000000093, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000094, 4, 'loud-76', 1893715200000, 1893715200000, 176, 1893715200000, -3000000000094, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000095, 4, 'loud-77', 1893715200000, 1893715200000, 177, 1893715200000, -3000000000095, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000096, 4, 'loud-78', 1893715200000, 1893715200000, 178, 1893715200000, -3000000000096, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000097, 4, 'loud-79', 1893715200000, 1893715200000, 179, 1893715200000, -3000000000097, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000098, 4, 'loud-80', 1893715200000, 1893715200000, 180, 1893715200000, -3000000000098, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000099, 4, 'loud-81', 1893715200000, 1893715200000, 181, 1893715200000, -3000000000099, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000100, 4, 'loud-82', 1893715200000, 1893715200000, 182, 1893715200000, -3000000000100, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000101, 4, 'loud-83', 1893715200000, 1893715200000, 183, 1893715200000, -3000000000101, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000102, 4, 'loud-84', 1893715200000, 1893715200000, 184, 1893715200000, -3000000000102, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000103, 4, 'loud-85', 1893715200000, 1893715200000, 185, 1893715200000, -3000000000103, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000104, 4, 'loud-86', 1893715200000, 1893715200000, 186, 1893715200000, -3000000000104, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000105, 4, 'loud-87', 1893715200000, 1893715200000, 187, 1893715200000, -3000000000105, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000106, 4, 'loud-88', 1893715200000, 1893715200000, 188, 1893715200000, -3000000000106, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000107, 4, 'loud-89', 1893715200000, 1893715200000, 189, 1893715200000, -3000000000107, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000108, 4, 'loud-90', 1893715200000, 1893715200000, 190, 1893715200000, -3000000000108, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000109, 4, 'loud-91', 1893715200000, 1893715200000, 191, 1893715200000, -3000000000109, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000110, 4, 'loud-92', 1893715200000, 1893715200000, 192, 1893715200000, -3000000000110, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000111, 4, 'loud-93', 1893715200000, 1893715200000, 193, 1893715200000, -3000000000111, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000112, 4, 'loud-94', 1893715200000, 1893715200000, 194, 1893715200000, -3000000000112, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000113, 4, 'loud-95', 1893715200000, 1893715200000, 195, 1893715200000, -3000000000113, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000114, 4, 'loud-96', 1893715200000, 1893715200000, 196, 1893715200000, -3000000000114, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000115, 4, 'loud-97', 1893715200000, 1893715200000, 197, 1893715200000, -3000000000115, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000116, 4, 'loud-98', 1893715200000, 1893715200000, 198, 1893715200000, -3000000000116, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000117, 4, 'loud-99', 1893715200000, 1893715200000, 199, 1893715200000, -3000000000117, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000118, 4, 'loud-100', 1893715200000, 1893715200000, 200, 1893715200000, -3000000000118, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000119, 4, 'loud-101', 1893715200000, 1893715200000, 201, 1893715200000, -3000000000119, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000120, 4, 'loud-102', 1893715200000, 1893715200000, 202, 1893715200000, -3000000000120, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000121, 4, 'loud-103', 1893715200000, 1893715200000, 203, 1893715200000, -3000000000121, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000122, 4, 'loud-104', 1893715200000, 1893715200000, 204, 1893715200000, -3000000000122, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000123, 4, 'loud-105', 1893715200000, 1893715200000, 205, 1893715200000, -3000000000123, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000124, 4, 'loud-106', 1893715200000, 1893715200000, 206, 1893715200000, -3000000000124, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000125, 4, 'loud-107', 1893715200000, 1893715200000, 207, 1893715200000, -3000000000125, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000126, 4, 'loud-108', 1893715200000, 1893715200000, 208, 1893715200000, -3000000000126, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000127, 4, 'loud-109', 1893715200000, 1893715200000, 209, 1893715200000, -3000000000127, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000128, 4, 'loud-110', 1893715200000, 1893715200000, 210, 1893715200000, -3000000000128, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000129, 4, 'loud-111', 1893715200000, 1893715200000, 211, 1893715200000, -3000000000129, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000130, 4, 'loud-112', 1893715200000, 1893715200000, 212, 1893715200000, -3000000000130, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000131, 4, 'loud-113', 1893715200000, 1893715200000, 213, 1893715200000, -3000000000131, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000132, 4, 'loud-114', 1893715200000, 1893715200000, 214, 1893715200000, -3000000000132, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000133, 4, 'loud-115', 1893715200000, 1893715200000, 215, 1893715200000, -3000000000133, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000134, 4, 'loud-116', 1893715200000, 1893715200000, 216, 1893715200000, -3000000000134, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000135, 4, 'loud-117', 1893715200000, 1893715200000, 217, 1893715200000, -3000000000135, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000136, 4, 'loud-118', 1893715200000, 1893715200000, 218, 1893715200000, -3000000000136, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000137, 4, 'loud-119', 1893715200000, 1893715200000, 219, 1893715200000, -3000000000137, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000138, 4, 'loud-120', 1893715200000, 1893715200000, 220, 1893715200000, -3000000000138, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000139, 4, 'loud-121', 1893715200000, 1893715200000, 221, 1893715200000, -3000000000139, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000140, 4, 'loud-122', 1893715200000, 1893715200000, 222, 1893715200000, -3000000000140, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000141, 4, 'loud-123', 1893715200000, 1893715200000, 223, 1893715200000, -3000000000141, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000142, 4, 'loud-124', 1893715200000, 1893715200000, 224, 1893715200000, -3000000000142, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000143, 4, 'loud-125', 1893715200000, 1893715200000, 225, 1893715200000, -3000000000143, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000144, 4, 'loud-126', 1893715200000, 1893715200000, 226, 1893715200000, -3000000000144, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000145, 4, 'loud-127', 1893715200000, 1893715200000, 227, 1893715200000, -3000000000145, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000146, 4, 'loud-128', 1893715200000, 1893715200000, 228, 1893715200000, -3000000000146, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000147, 4, 'loud-129', 1893715200000, 1893715200000, 229, 1893715200000, -3000000000147, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000148, 4, 'loud-130', 1893715200000, 1893715200000, 230, 1893715200000, -3000000000148, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000149, 4, 'loud-131', 1893715200000, 1893715200000, 231, 1893715200000, -3000000000149, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000150, 4, 'loud-132', 1893715200000, 1893715200000, 232, 1893715200000, -3000000000150, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000151, 4, 'loud-133', 1893715200000, 1893715200000, 233, 1893715200000, -3000000000151, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000152, 4, 'loud-134', 1893715200000, 1893715200000, 234, 1893715200000, -3000000000152, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000153, 4, 'loud-135', 1893715200000, 1893715200000, 235, 1893715200000, -3000000000153, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000154, 4, 'loud-136', 1893715200000, 1893715200000, 236, 1893715200000, -3000000000154, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000155, 4, 'loud-137', 1893715200000, 1893715200000, 237, 1893715200000, -3000000000155, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000156, 4, 'loud-138', 1893715200000, 1893715200000, 238, 1893715200000, -3000000000156, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000157, 4, 'loud-139', 1893715200000, 1893715200000, 239, 1893715200000, -3000000000157, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000158, 4, 'loud-140', 1893715200000, 1893715200000, 240, 1893715200000, -3000000000158, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000159, 4, 'loud-141', 1893715200000, 1893715200000, 241, 1893715200000, -3000000000159, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000160, 4, 'loud-142', 1893715200000, 1893715200000, 242, 1893715200000, -3000000000160, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000161, 4, 'loud-143', 1893715200000, 1893715200000, 243, 1893715200000, -3000000000161, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000162, 4, 'loud-144', 1893715200000, 1893715200000, 244, 1893715200000, -3000000000162, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000163, 4, 'loud-145', 1893715200000, 1893715200000, 245, 1893715200000, -3000000000163, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000164, 4, 'loud-146', 1893715200000, 1893715200000, 246, 1893715200000, -3000000000164, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000165, 4, 'loud-147', 1893715200000, 1893715200000, 247, 1893715200000, -3000000000165, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000166, 4, 'loud-148', 1893715200000, 1893715200000, 248, 1893715200000, -3000000000166, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000167, 4, 'loud-149', 1893715200000, 1893715200000, 249, 1893715200000, -3000000000167, false, '["town"]', NULL, NULL, 'loud', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000168, 4, 'modest', 1893715200000, 1893715200000, 1, 1893715200000, -3000000000168, false, '["town"]', NULL, NULL, 'modest', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000169, 4, 'fair', 1893722400000, 1893715200000, 999, 1893722400000, -3000000000169, false, '["town"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000170, 4, 'blackout-1', 1893715200000, 1893715200000, 1, 1893715200000, -3000000000170, false, '["grid"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000171, 4, 'blackout-2', 1893715320000, 1893715320000, 2, 1893715320000, -3000000000171, false, '["grid"]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (4000000000001, 5, 'f344321b8e6f99ba', 1893716700000, 1893717000000, 5, 1893716700000, -4000000000001, false, '["bay"]', 'today', '{"id":"today","title":"today","links":[{"rel":"alternate","type":"text/html","href":"https://pebble.example/today"}],"link":"https://pebble.example/today","published":"Fri, 04 Jan 2030 00:25:00 +0000","url":"https://pebble.example/today","feed":"Pebble Bay News","feed_key":"efb1dcda2eebe1f8"}', 'pebble.example', 'story-79ff0195f7cb3b40', NULL);
INSERT INTO newsdb.items VALUES (4000000000002, 5, '42cff037e9a1a26d', 1893717000000, 1893717000000, 0, 1893717000000, -4000000000002, false, '[]', 'new home', '{"id":"new home","title":"new home","links":[{"rel":"alternate","type":"text/html","href":"https://pebble.example/new home"}],"link":"https://pebble.example/new home","published":"Fri, 04 Jan 2030 00:30:00 +0000","url":"https://pebble.example/new home","feed":"Pebble Bay News","feed_key":"064f841fbca515dc"}', 'moved.example', 'story-3bcda92951137e52', NULL);
INSERT INTO newsdb.newsdb_backlog VALUES (3000000000013, 3000000000005, 3000000000013, 1893715200000);
INSERT INTO newsdb.newsdb_backlog VALUES (3000000000014, 3000000000005, 3000000000014, 1893715200000);
INSERT INTO newsdb.newsdb_backlog VALUES (3000000000015, 3000000000005, 3000000000015, 1893715200000);
INSERT INTO newsdb.newsdb_feed_ids VALUES ('feeds', 'efb1dcda2eebe1f8', '["0f542d8396c81006","729eb16a733689ad","84e23e248642cffc","a29127a6635dcf4f","cac86471d7489f3c"]', '["4c71790261e80492","6dd7fe7d8531b353","8a3966b19d1b82ee","f344321b8e6f99ba","f613966cb505ad9f"]');
INSERT INTO newsdb.newsdb_feed_ids VALUES ('feeds', '064f841fbca515dc', '[]', '["42cff037e9a1a26d","4723d03e9188d78a","4ec838bd7e0d5bd4","ae2c00d724d99d54","d3b6f45cf1f7423b"]');
INSERT INTO newsdb.newsdb_feeds VALUES ('feeds', '314126b0ab64f26c', 'http://pebble.example/broken.xml', NULL, NULL, '{"topics": [], "score": 0, "boosts": {}, "stories": "copies", "revise": false, "backlog": false}', 1, NULL, NULL, NULL, 0, 0, 1, 503, 'answered HTTP 503 Service Unavailable', 1893717600000);
INSERT INTO newsdb.newsdb_feeds VALUES ('feeds', 'efb1dcda2eebe1f8', 'http://pebble.example/feed.xml', NULL, 'Pebble Bay News', '{"topics": ["bay"], "score": 2, "boosts": {"today": 3}, "stories": "copies", "revise": true, "backlog": false}', 2, '{"sender": "efb1dcda2eebe1f8", "etag": "\"33aa20db\"", "last_modified": null, "digest": "40cdf38b280b200ca3be2ec026af6728"}', 1893717000000, 1893717000000, 1, 1, 0, 200, NULL, NULL);
INSERT INTO newsdb.newsdb_feeds VALUES ('feeds', '064f841fbca515dc', 'http://pebble.example/moved.xml', 'http://pebble.example/moved.xml.new', 'Moved', '{"topics": [], "score": 0, "boosts": {}, "stories": "copies", "revise": false, "backlog": false}', 2, '{"sender": "7f2d0b5ffc4f934a", "etag": "\"d23bf46b\"", "last_modified": null, "digest": "f82a18096bb519812aa180ca9604d3a4"}', 1893717000000, 1893717000000, 1, 0, 0, 200, NULL, NULL);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/fx', 2000000000002, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/a', 2000000000003, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/a', 2000000000004, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/a', 2000000000005, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/a', 2000000000006, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/a', 2000000000007, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/a', 2000000000008, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/a', 2000000000009, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/b', 2000000000012, 1893715500000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/b', 2000000000013, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/b', 2000000000015, 1893726000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/fx', 2000000000016, 1893694500000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/bonds', 2000000000017, 1893715800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/bonds', 2000000000018, 1893715800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/bonds', 2000000000019, 1893715800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/bonds', 2000000000020, 1893715800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/bonds', 2000000000021, 1893715800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/fx', 2000000000022, 1893715800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/fx', 2000000000023, 1893724200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'sport', 2000000000024, 1893717000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'food/dairy', 3000000000001, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'local', 3000000000001, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'food/sweet', 3000000000002, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'local', 3000000000002, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'food/drink', 3000000000003, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'local', 3000000000003, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'food/meat', 3000000000004, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'local', 3000000000004, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'food/fruit', 3000000000005, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'food/fruit', 3000000000006, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'local', 3000000000006, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'court', 3000000000007, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'court', 3000000000008, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'port', 3000000000013, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'port', 3000000000014, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'port', 3000000000015, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'storm', 3000000000016, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'storm', 3000000000017, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000018, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000019, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000020, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000021, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000022, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000023, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000024, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000025, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000026, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000027, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000028, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000029, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000030, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000031, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000032, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000033, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000034, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000035, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000036, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000037, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000038, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000039, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000040, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000041, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000042, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000043, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000044, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000045, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000046, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000047, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000048, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000049, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000050, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000051, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000052, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000053, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000054, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000055, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000056, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000057, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000058, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000059, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000060, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000061, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000062, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000063, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000064, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000065, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000066, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000067, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000068, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000069, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000070, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000071, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000072, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000073, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000074, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000075, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000076, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000077, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000078, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000079, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000080, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000081, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000082, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000083, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000084, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000085, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000086, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000087, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000088, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000089, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000090, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000091, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000092, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000093, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000094, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000095, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000096, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000097, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000098, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000099, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000100, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000101, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000102, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000103, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000104, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000105, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000106, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000107, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000108, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000109, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000110, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000111, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000112, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000113, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000114, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000115, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000116, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000117, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000118, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000119, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000120, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000121, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000122, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000123, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000124, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000125, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000126, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000127, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000128, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000129, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000130, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000131, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000132, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000133, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000134, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000135, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000136, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000137, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000138, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000139, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000140, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000141, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000142, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000143, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000144, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000145, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000146, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000147, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000148, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000149, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000150, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000151, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000152, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000153, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000154, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000155, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000156, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000157, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000158, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000159, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000160, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000161, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000162, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000163, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000164, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000165, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000166, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000167, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000168, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000169, 1893722400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'grid', 3000000000170, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'grid', 3000000000171, 1893715320000);
INSERT INTO newsdb.newsdb_parked_sources VALUES (3000000000008, 1893715200000, -3000000000158, 'loud', 240);
INSERT INTO newsdb.newsdb_past_rules VALUES (2000000000003, 1, 3, 2000000000022, 2000000000022, '["*"]', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1893715800000, 1893715800000);
INSERT INTO newsdb.newsdb_past_rules VALUES (3000000000001, 1, 4, 3000000000000, 3000000000001, '["food/*"]', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '["Gruyère"]', '{"Gruyère":" gruyère "}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1893715200000, 1893715200000);
INSERT INTO newsdb.newsdb_past_rules VALUES (3000000000005, 1, 4, 3000000000012, 3000000000015, '["port"]', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1893715200000, 1893715200000);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 1, 1893715200000, -2000000000002, 2000000000002);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56436, 7, 1893694500000, -2000000000016, 2000000000016);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 2, 1893715800000, -2000000000017, 2000000000017);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 3, 1893715800000, -2000000000018, 2000000000018);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 4, 1893715800000, -2000000000019, 2000000000019);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 5, 1893715800000, -2000000000020, 2000000000020);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 6, 1893715800000, -2000000000021, 2000000000021);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 9, 1893715800000, -2000000000022, 2000000000022);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 2, 1893715800000, -2000000000017, 2000000000017);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 3, 1893715800000, -2000000000018, 2000000000018);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 4, 1893715800000, -2000000000019, 2000000000019);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 5, 1893715800000, -2000000000020, 2000000000020);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 6, 1893715800000, -2000000000021, 2000000000021);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 1, 1893715200000, -2000000000002, 2000000000002);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 7, 1893694500000, -2000000000016, 2000000000016);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 9, 1893715800000, -2000000000022, 2000000000022);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 8, 1893724200000, -2000000000023, 2000000000023);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 8, 1893724200000, -2000000000023, 2000000000023);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000004, 14109, 0.30000000000000004, 1893717000000, -2000000000024, 2000000000024);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000001, 14109, 0, 1893715200000, -3000000000001, 3000000000001);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000001, 14109, 1, 1893715200000, -3000000000002, 3000000000002);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000001, 14109, 2, 1893715200000, -3000000000003, 3000000000003);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000001, 14109, 3, 1893715200000, -3000000000004, 3000000000004);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000001, 14109, 4, 1893715200000, -3000000000005, 3000000000005);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000001, 14109, 9, 1893715200000, -3000000000006, 3000000000006);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000002, 14109, 0, 1893715200000, -3000000000013, 3000000000013);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000002, 14109, 1, 1893715200000, -3000000000014, 3000000000014);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000002, 14109, 2, 1893715200000, -3000000000015, 3000000000015);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000003, 14109, 1, 1893715200000, -3000000000016, 3000000000016);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000003, 14109, 2, 1893715200000, -3000000000017, 3000000000017);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 100, 1893715200000, -3000000000018, 3000000000018);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 101, 1893715200000, -3000000000019, 3000000000019);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 102, 1893715200000, -3000000000020, 3000000000020);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 103, 1893715200000, -3000000000021, 3000000000021);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 104, 1893715200000, -3000000000022, 3000000000022);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 105, 1893715200000, -3000000000023, 3000000000023);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 106, 1893715200000, -3000000000024, 3000000000024);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 107, 1893715200000, -3000000000025, 3000000000025);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 108, 1893715200000, -3000000000026, 3000000000026);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 109, 1893715200000, -3000000000027, 3000000000027);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 110, 1893715200000, -3000000000028, 3000000000028);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 111, 1893715200000, -3000000000029, 3000000000029);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 112, 1893715200000, -3000000000030, 3000000000030);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 113, 1893715200000, -3000000000031, 3000000000031);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 114, 1893715200000, -3000000000032, 3000000000032);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 115, 1893715200000, -3000000000033, 3000000000033);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 116, 1893715200000, -3000000000034, 3000000000034);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 117, 1893715200000, -3000000000035, 3000000000035);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 118, 1893715200000, -3000000000036, 3000000000036);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 119, 1893715200000, -3000000000037, 3000000000037);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 120, 1893715200000, -3000000000038, 3000000000038);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 121, 1893715200000, -3000000000039, 3000000000039);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 122, 1893715200000, -3000000000040, 3000000000040);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 123, 1893715200000, -3000000000041, 3000000000041);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 124, 1893715200000, -3000000000042, 3000000000042);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 125, 1893715200000, -3000000000043, 3000000000043);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 126, 1893715200000, -3000000000044, 3000000000044);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 127, 1893715200000, -3000000000045, 3000000000045);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 128, 1893715200000, -3000000000046, 3000000000046);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 129, 1893715200000, -3000000000047, 3000000000047);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 130, 1893715200000, -3000000000048, 3000000000048);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 131, 1893715200000, -3000000000049, 3000000000049);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 132, 1893715200000, -3000000000050, 3000000000050);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 133, 1893715200000, -3000000000051, 3000000000051);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 134, 1893715200000, -3000000000052, 3000000000052);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 135, 1893715200000, -3000000000053, 3000000000053);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 136, 1893715200000, -3000000000054, 3000000000054);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 137, 1893715200000, -3000000000055, 3000000000055);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 138, 1893715200000, -3000000000056, 3000000000056);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 139, 1893715200000, -3000000000057, 3000000000057);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 140, 1893715200000, -3000000000058, 3000000000058);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 141, 1893715200000, -3000000000059, 3000000000059);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 142, 1893715200000, -3000000000060, 3000000000060);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 143, 1893715200000, -3000000000061, 3000000000061);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 144, 1893715200000, -3000000000062, 3000000000062);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 145, 1893715200000, -3000000000063, 3000000000063);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 146, 1893715200000, -3000000000064, 3000000000064);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 147, 1893715200000, -3000000000065, 3000000000065);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 148, 1893715200000, -3000000000066, 3000000000066);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 149, 1893715200000, -3000000000067, 3000000000067);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 150, 1893715200000, -3000000000068, 3000000000068);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 151, 1893715200000, -3000000000069, 3000000000069);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 152, 1893715200000, -3000000000070, 3000000000070);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 153, 1893715200000, -3000000000071, 3000000000071);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 154, 1893715200000, -3000000000072, 3000000000072);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 155, 1893715200000, -3000000000073, 3000000000073);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 156, 1893715200000, -3000000000074, 3000000000074);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 157, 1893715200000, -3000000000075, 3000000000075);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 158, 1893715200000, -3000000000076, 3000000000076);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 159, 1893715200000, -3000000000077, 3000000000077);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 160, 1893715200000, -3000000000078, 3000000000078);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 161, 1893715200000, -3000000000079, 3000000000079);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 162, 1893715200000, -3000000000080, 3000000000080);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 163, 1893715200000, -3000000000081, 3000000000081);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 164, 1893715200000, -3000000000082, 3000000000082);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 165, 1893715200000, -3000000000083, 3000000000083);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 166, 1893715200000, -3000000000084, 3000000000084);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 167, 1893715200000, -3000000000085, 3000000000085);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 168, 1893715200000, -3000000000086, 3000000000086);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 169, 1893715200000, -3000000000087, 3000000000087);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 170, 1893715200000, -3000000000088, 3000000000088);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 171, 1893715200000, -3000000000089, 3000000000089);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 172, 1893715200000, -3000000000090, 3000000000090);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 173, 1893715200000, -3000000000091, 3000000000091);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 174, 1893715200000, -3000000000092, 3000000000092);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 175, 1893715200000, -3000000000093, 3000000000093);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 176, 1893715200000, -3000000000094, 3000000000094);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 177, 1893715200000, -3000000000095, 3000000000095);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 178, 1893715200000, -3000000000096, 3000000000096);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 179, 1893715200000, -3000000000097, 3000000000097);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 180, 1893715200000, -3000000000098, 3000000000098);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 181, 1893715200000, -3000000000099, 3000000000099);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 182, 1893715200000, -3000000000100, 3000000000100);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 183, 1893715200000, -3000000000101, 3000000000101);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 184, 1893715200000, -3000000000102, 3000000000102);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 185, 1893715200000, -3000000000103, 3000000000103);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 186, 1893715200000, -3000000000104, 3000000000104);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 187, 1893715200000, -3000000000105, 3000000000105);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 188, 1893715200000, -3000000000106, 3000000000106);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 189, 1893715200000, -3000000000107, 3000000000107);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 190, 1893715200000, -3000000000108, 3000000000108);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 191, 1893715200000, -3000000000109, 3000000000109);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 192, 1893715200000, -3000000000110, 3000000000110);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 193, 1893715200000, -3000000000111, 3000000000111);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 194, 1893715200000, -3000000000112, 3000000000112);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 195, 1893715200000, -3000000000113, 3000000000113);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 196, 1893715200000, -3000000000114, 3000000000114);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 197, 1893715200000, -3000000000115, 3000000000115);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 198, 1893715200000, -3000000000116, 3000000000116);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 199, 1893715200000, -3000000000117, 3000000000117);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 200, 1893715200000, -3000000000118, 3000000000118);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 201, 1893715200000, -3000000000119, 3000000000119);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 202, 1893715200000, -3000000000120, 3000000000120);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 203, 1893715200000, -3000000000121, 3000000000121);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 204, 1893715200000, -3000000000122, 3000000000122);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 205, 1893715200000, -3000000000123, 3000000000123);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 206, 1893715200000, -3000000000124, 3000000000124);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 207, 1893715200000, -3000000000125, 3000000000125);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 208, 1893715200000, -3000000000126, 3000000000126);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 209, 1893715200000, -3000000000127, 3000000000127);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 210, 1893715200000, -3000000000128, 3000000000128);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 211, 1893715200000, -3000000000129, 3000000000129);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 212, 1893715200000, -3000000000130, 3000000000130);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 213, 1893715200000, -3000000000131, 3000000000131);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 214, 1893715200000, -3000000000132, 3000000000132);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 215, 1893715200000, -3000000000133, 3000000000133);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 216, 1893715200000, -3000000000134, 3000000000134);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 217, 1893715200000, -3000000000135, 3000000000135);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 218, 1893715200000, -3000000000136, 3000000000136);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 219, 1893715200000, -3000000000137, 3000000000137);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 220, 1893715200000, -3000000000138, 3000000000138);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 221, 1893715200000, -3000000000139, 3000000000139);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 222, 1893715200000, -3000000000140, 3000000000140);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 223, 1893715200000, -3000000000141, 3000000000141);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 224, 1893715200000, -3000000000142, 3000000000142);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 225, 1893715200000, -3000000000143, 3000000000143);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 226, 1893715200000, -3000000000144, 3000000000144);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 227, 1893715200000, -3000000000145, 3000000000145);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 228, 1893715200000, -3000000000146, 3000000000146);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 229, 1893715200000, -3000000000147, 3000000000147);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 230, 1893715200000, -3000000000148, 3000000000148);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 231, 1893715200000, -3000000000149, 3000000000149);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 232, 1893715200000, -3000000000150, 3000000000150);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 233, 1893715200000, -3000000000151, 3000000000151);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 234, 1893715200000, -3000000000152, 3000000000152);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 235, 1893715200000, -3000000000153, 3000000000153);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 236, 1893715200000, -3000000000154, 3000000000154);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 237, 1893715200000, -3000000000155, 3000000000155);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 238, 1893715200000, -3000000000156, 3000000000156);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 239, 1893715200000, -3000000000157, 3000000000157);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 240, 1893715200000, -3000000000158, 3000000000158);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 241, 1893715200000, -3000000000159, 3000000000159);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 242, 1893715200000, -3000000000160, 3000000000160);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 243, 1893715200000, -3000000000161, 3000000000161);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 244, 1893715200000, -3000000000162, 3000000000162);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 245, 1893715200000, -3000000000163, 3000000000163);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 246, 1893715200000, -3000000000164, 3000000000164);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 247, 1893715200000, -3000000000165, 3000000000165);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 248, 1893715200000, -3000000000166, 3000000000166);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 249, 1893715200000, -3000000000167, 3000000000167);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 1, 1893715200000, -3000000000168, 3000000000168);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 999, 1893722400000, -3000000000169, 3000000000169);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000005, 14109, 1, 1893715200000, -3000000000170, 3000000000170);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000005, 14109, 2, 1893715320000, -3000000000171, 3000000000171);
INSERT INTO newsdb.newsdb_rankings VALUES (2000000000001, 3, 'markets/*', 25, 1893694200000, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (2000000000002, 3, 'markets/*', 27, 1893629400000, 2);
INSERT INTO newsdb.newsdb_rankings VALUES (2000000000004, 3, 'sport', 27, 1893630600000, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (3000000000002, 4, 'port', 27, 1893628800000, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (3000000000003, 4, 'storm', 27, 1893628800000, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (3000000000004, 4, 'town', 27, 1893628800000, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (3000000000005, 4, 'grid', 27, 1893628800000, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (3000000000001, 4, 'food/*', 27, 1893628800000, 2);
INSERT INTO newsdb.newsdb_rankings VALUES (3000000000006, 4, 'clinic/*', 27, 1893630600000, 0);
INSERT INTO newsdb.newsdb_short_lists VALUES (2000000000003, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, -9223372036854775808, -9223372036854775808, 8, 0);
INSERT INTO newsdb.newsdb_short_lists VALUES (2000000000002, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, -9223372036854775808, -9223372036854775808, 8, 0);
INSERT INTO newsdb.newsdb_short_lists VALUES (3000000000007, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, -9223372036854775808, -9223372036854775808, 2, 0);
INSERT INTO newsdb.newsdb_short_lists VALUES (3000000000008, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, -9223372036854775808, -9223372036854775808, 152, 0);
INSERT INTO newsdb.newsdb_short_lists VALUES (3000000000009, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, -9223372036854775808, -9223372036854775808, 1, 1);
INSERT INTO newsdb.newsdb_source_spending VALUES (3000000000008, 1893715200000, 3000000000167, 'loud');
INSERT INTO newsdb.newsdb_source_spending VALUES (3000000000008, 1893715200000, 3000000000168, 'modest');
INSERT INTO newsdb.newsdb_told VALUES (3000000000006, 3000000000016, 1893715200000, 'storm', 'storm-1', false);
INSERT INTO newsdb.newsdb_told VALUES (3000000000007, 3000000000017, 1893715200000, 'storm', 'storm-2', false);
INSERT INTO newsdb.newsdb_version VALUES ('0002');
INSERT INTO newsdb.newsdb_versions VALUES (3000000000010, 3000000000007, 1893715200000, 0, '["court"]', 'agency', 'notice leased', 'Guilty', '{"title":"Guilty"}');
INSERT INTO newsdb.newsdb_versions VALUES (3000000000011, 3000000000008, 1893715200000, 0, '["court"]', 'agency', 'corrected', 'Guilty', '{"title":"Guilty"}');
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', -4611686018427387904, 7200000, 1824944400000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1824944400000, 3600000, 1837645200000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1837645200000, 7200000, 1856394000000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1856394000000, 3600000, 1869094800000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1869094800000, 7200000, 1887843600000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1887843600000, 3600000, 1901149200000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1901149200000, 7200000, 1919293200000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1919293200000, 3600000, 1932598800000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1932598800000, 7200000, 1950742800000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1950742800000, 3600000, 1964048400000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1964048400000, 7200000, 1982797200000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1982797200000, 3600000, 1995498000000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1995498000000, 7200000, 2014246800000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2014246800000, 3600000, 2026947600000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2026947600000, 7200000, 2045696400000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2045696400000, 3600000, 2058397200000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2058397200000, 7200000, 2077146000000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2077146000000, 3600000, 2090451600000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2090451600000, 7200000, 2108595600000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2108595600000, 3600000, 2121901200000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2121901200000, 7200000, 2140045200000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2140045200000, 3600000, 2153350800000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2153350800000, 7200000, 2172099600000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2172099600000, 3600000, 2184800400000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2184800400000, 7200000, 2203549200000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2203549200000, 3600000, 2216250000000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2216250000000, 7200000, 2234998800000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2234998800000, 3600000, 2248304400000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2248304400000, 7200000, 2266448400000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2266448400000, 3600000, 2279754000000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2279754000000, 7200000, 2297898000000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2297898000000, 3600000, 2311203600000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2311203600000, 7200000, 2329347600000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2329347600000, 3600000, 2342653200000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2342653200000, 7200000, 2361402000000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2361402000000, 3600000, 2374102800000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2374102800000, 7200000, 2392851600000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2392851600000, 3600000, 2405552400000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2405552400000, 7200000, 2424301200000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2424301200000, 3600000, 2437606800000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2437606800000, 7200000, 2455750800000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2455750800000, 3600000, 2469056400000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2469056400000, 7200000, 2487200400000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2487200400000, 3600000, 2500506000000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2500506000000, 7200000, 2519254800000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2519254800000, 3600000, 2531955600000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2531955600000, 7200000, 2550704400000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2550704400000, 3600000, 2563405200000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2563405200000, 7200000, 2582154000000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2582154000000, 3600000, 2595459600000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2595459600000, 7200000, 2613603600000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2613603600000, 3600000, 2626909200000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2626909200000, 7200000, 2645053200000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2645053200000, 3600000, 2658358800000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2658358800000, 7200000, 2676502800000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2676502800000, 3600000, 2689808400000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2689808400000, 7200000, 2708557200000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2708557200000, 3600000, 2721258000000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2721258000000, 7200000, 2740006800000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2740006800000, 3600000, 2752707600000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2752707600000, 7200000, 2771456400000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2771456400000, 3600000, 2784762000000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2784762000000, 7200000, 2802906000000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2802906000000, 3600000, 2816211600000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2816211600000, 7200000, 2834355600000, 3600000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2834355600000, 3600000, 2847661200000, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2847661200000, 7200000, 4611686018427387904, 7200000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', -4611686018427387904, 49500000, 1838210400000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 1838210400000, 45900000, 1853330400000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 1853330400000, 49500000, 1869660000000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 1869660000000, 45900000, 1885384800000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 1885384800000, 49500000, 1901714400000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 1901714400000, 45900000, 1916834400000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 1916834400000, 49500000, 1933164000000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 1933164000000, 45900000, 1948284000000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 1948284000000, 49500000, 1964613600000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 1964613600000, 45900000, 1979733600000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 1979733600000, 49500000, 1996063200000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 1996063200000, 45900000, 2011183200000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2011183200000, 49500000, 2027512800000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2027512800000, 45900000, 2042632800000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2042632800000, 49500000, 2058962400000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2058962400000, 45900000, 2074687200000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2074687200000, 49500000, 2091016800000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2091016800000, 45900000, 2106136800000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2106136800000, 49500000, 2122466400000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2122466400000, 45900000, 2137586400000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2137586400000, 49500000, 2153916000000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2153916000000, 45900000, 2169036000000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2169036000000, 49500000, 2185365600000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2185365600000, 45900000, 2200485600000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2200485600000, 49500000, 2216815200000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2216815200000, 45900000, 2232540000000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2232540000000, 49500000, 2248869600000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2248869600000, 45900000, 2263989600000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2263989600000, 49500000, 2280319200000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2280319200000, 45900000, 2295439200000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2295439200000, 49500000, 2311768800000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2311768800000, 45900000, 2326888800000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2326888800000, 49500000, 2343218400000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2343218400000, 45900000, 2358338400000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2358338400000, 49500000, 2374668000000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2374668000000, 45900000, 2389788000000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2389788000000, 49500000, 2406117600000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2406117600000, 45900000, 2421842400000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2421842400000, 49500000, 2438172000000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2438172000000, 45900000, 2453292000000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2453292000000, 49500000, 2469621600000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2469621600000, 45900000, 2484741600000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2484741600000, 49500000, 2501071200000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2501071200000, 45900000, 2516191200000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2516191200000, 49500000, 2532520800000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2532520800000, 45900000, 2547640800000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2547640800000, 49500000, 2563970400000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2563970400000, 45900000, 2579090400000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2579090400000, 49500000, 2596024800000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2596024800000, 45900000, 2611144800000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2611144800000, 49500000, 2627474400000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2627474400000, 45900000, 2642594400000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2642594400000, 49500000, 2658924000000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2658924000000, 45900000, 2674044000000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2674044000000, 49500000, 2690373600000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2690373600000, 45900000, 2705493600000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2705493600000, 49500000, 2721823200000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2721823200000, 45900000, 2736943200000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2736943200000, 49500000, 2753272800000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2753272800000, 45900000, 2768997600000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2768997600000, 49500000, 2785327200000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2785327200000, 45900000, 2800447200000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2800447200000, 49500000, 2816776800000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2816776800000, 45900000, 2831896800000, 49500000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2831896800000, 49500000, 2848226400000, 45900000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Pacific/Chatham', 2848226400000, 45900000, 4611686018427387904, 45900000);
INSERT INTO newsdb.pending VALUES (1000000000001, 1000000000002, 0, 0, 'new', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (1000000000001, 1000000000004, 0, 0, 'new', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (1000000000002, 1000000000004, 0, 0, 'new', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (1000000000001, 1000000000005, 0, 0, 'new', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (1000000000002, 1000000000005, 0, 0, 'new', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000008, 0, 1, 'paused', NULL, 5, NULL, 1893715200000, 1893720600000, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000005, 0, 2, 'failed', NULL, 2, NULL, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000009, 0, 0, 'returned', NULL, 6, NULL, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000013, 0, 0, 'new', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000003, 0, 0, 'due', 2000000000014, NULL, NULL, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000015, 0, 0, 'embargoed', NULL, NULL, NULL, NULL, 1893726000000, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000006, 0, 1, 'returned', NULL, 3, 37415432681324, 1893715260000, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000012, 0, 0, 'due', 2000000000012, NULL, NULL, 1893715500000, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000007, 0, 1, 'leased', NULL, 4, 37415432681324, 1893715800000, 1893723000000, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000002, 2000000000020, 0, 0, 'requeued', NULL, 3, NULL, 1893715800000, NULL, 1893715800000, NULL);
INSERT INTO newsdb.pending VALUES (2000000000002, 2000000000019, 0, 1, 'failed', NULL, 4, NULL, 1893715800000, NULL, 1893715800000, NULL);
INSERT INTO newsdb.pending VALUES (2000000000003, 2000000000016, 0, 1, 'leased', NULL, 2, 35893578984580, 1893715800000, 1893715830000, 1893694500000, NULL);
INSERT INTO newsdb.pending VALUES (2000000000003, 2000000000022, 0, 1, 'paused', NULL, 1, NULL, 1893715800000, 1893719400000, 1893715800000, NULL);
INSERT INTO newsdb.pending VALUES (2000000000002, 2000000000022, 0, 1, 'leased', NULL, 5, 16143772407180, 1893717000000, 1893720600000, 1893715800000, NULL);
INSERT INTO newsdb.pending VALUES (3000000000001, 3000000000003, 0, 0, 'new', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (3000000000001, 3000000000006, 0, 0, 'new', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (3000000000004, 3000000000007, 3000000000010, 1, 'leased', NULL, 4, 43270860160289, 1893715200000, 1893722400000, NULL, 1893715200000);
INSERT INTO newsdb.pending VALUES (3000000000004, 3000000000008, 3000000000011, 0, 'unread', NULL, NULL, NULL, NULL, NULL, NULL, 1893715200000);
INSERT INTO newsdb.pending VALUES (3000000000004, 3000000000009, 3000000000012, 0, 'unread', NULL, NULL, NULL, NULL, NULL, NULL, 1893715200000);
INSERT INTO newsdb.pending VALUES (3000000000006, 3000000000016, 0, 0, 'new', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (3000000000009, 3000000000170, 0, 1, 'deferred', NULL, 1, NULL, 1893717000000, 1893720600000, 1893715200000, NULL);
INSERT INTO newsdb.pending VALUES (3000000000009, 3000000000171, 0, 2, 'leased', NULL, 2, 88113089715289, 1893717000000, 1893720600000, 1893715320000, NULL);
INSERT INTO newsdb.pending VALUES (4000000000001, 4000000000001, 0, 0, 'new', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (4000000000001, 4000000000002, 0, 0, 'new', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.spending VALUES (2, 1000, 3, 3);
INSERT INTO newsdb.spending VALUES (1, 1000, 1, 1);
INSERT INTO newsdb.spending VALUES (2000000000002, 1893715800000, 4, 4);
INSERT INTO newsdb.spending VALUES (2000000000003, 1893715800000, 2, 2);
INSERT INTO newsdb.spending VALUES (2000000000002, 1893717000000, 5, 1);
INSERT INTO newsdb.spending VALUES (3000000000007, 1893715200000, 1, 1);
INSERT INTO newsdb.spending VALUES (3000000000008, 1893715200000, 2, 2);
INSERT INTO newsdb.spending VALUES (3000000000009, 1893715200000, 1, 1);
INSERT INTO newsdb.spending VALUES (3000000000009, 1893715320000, 2, 1);
INSERT INTO newsdb.staged VALUES (1, 'tech', 5, -901, 10, 1);
INSERT INTO newsdb.staged VALUES (1, 'tech', 6, -901, 11, 2);
INSERT INTO newsdb.staged VALUES (1, 'tech', 7, -901, 12, 3);
INSERT INTO newsdb.staged VALUES (1, 'tech', 2, -901, 9223372036854775807, 4);
INSERT INTO newsdb.subscription_topics VALUES (1, 'tech', 1, 1, 0, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (2, 'oil', 1, 2, 5, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (2, 'tech', 1, 2, 5, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (3, '*', 1, 1, 0, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (3, 'tech', 1, 1, 0, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (1000000000001, 'EQUITIES', 2, 0, 2, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (1000000000002, '*', 2, 0, 4, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (2000000000001, 'desk/*', 3, 0, 1, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (2000000000002, 'markets/*', 3, 1, 9, 2000000000001, false);
INSERT INTO newsdb.subscription_topics VALUES (2000000000003, 'markets/*', 3, 1, 179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 2000000000002, false);
INSERT INTO newsdb.subscription_topics VALUES (2000000000005, 'markets/*', 3, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 2000000000002, false);
INSERT INTO newsdb.subscription_topics VALUES (2000000000005, 'sport', 3, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 2000000000004, false);
INSERT INTO newsdb.subscription_topics VALUES (3000000000001, 'food/*', 4, 0, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, NULL, true);
INSERT INTO newsdb.subscription_topics VALUES (3000000000002, 'food/*', 4, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 3000000000001, false);
INSERT INTO newsdb.subscription_topics VALUES (3000000000003, 'food/*', 4, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 3000000000001, true);
INSERT INTO newsdb.subscription_topics VALUES (3000000000004, 'court', 4, 0, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (3000000000005, 'port', 4, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 3000000000002, false);
INSERT INTO newsdb.subscription_topics VALUES (3000000000006, 'storm', 4, 0, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, NULL, true);
INSERT INTO newsdb.subscription_topics VALUES (3000000000007, 'storm', 4, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 3000000000003, true);
INSERT INTO newsdb.subscription_topics VALUES (3000000000008, 'town', 4, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 3000000000004, false);
INSERT INTO newsdb.subscription_topics VALUES (3000000000009, 'grid', 4, 1, 179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 3000000000005, false);
INSERT INTO newsdb.subscription_topics VALUES (4000000000001, '*', 5, 0, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, NULL, false);
INSERT INTO newsdb.subscriptions VALUES (1, 1, '1', 0, 1, 1000, NULL, NULL, NULL, NULL, true, NULL, NULL, 0, NULL, NULL, 0, 2000, false, 0, NULL, 0, 0, 0, 0, 1000, true, '72da03518b73ef09a67b094bcca0d939', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.subscriptions VALUES (2, 1, '2', 5, 9, 1000, NULL, NULL, NULL, NULL, true, NULL, NULL, 0, NULL, NULL, 0, NULL, false, 0, NULL, 0, 0, 0, 0, 1000, true, 'a0f07973f6300e5821d9699759447ca2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.subscriptions VALUES (3, 1, '3', 0, 2, 1000, NULL, NULL, NULL, NULL, true, NULL, 1000, 5, NULL, NULL, 5, -9223372036854775808, false, 0, NULL, 0, 0, 0, 0, 1000, true, '6fd76b3bc1dea37bc2af8826c3ad17ef', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1000);
INSERT INTO newsdb.subscriptions VALUES (1000000000002, 2, 'pager', 4, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, 1798730162939, 1000000000000, NULL, NULL, 1000000000000, NULL, false, 0, NULL, 0, 0, 0, 0, 0, false, '9e41b67cca972cb6c80d5d525e5938b1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798730162939);
INSERT INTO newsdb.subscriptions VALUES (1000000000001, 2, 'desk', 2, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, 1798730162937, 1000000000000, NULL, NULL, 1000000000000, NULL, false, 0, NULL, 0, 0, 1, 0, 0, false, 'b467d87c92fda870b4fee82a7a8fb816', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798730162954);
INSERT INTO newsdb.subscriptions VALUES (3000000000001, 4, 'picky', NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, 1893715200000, 3000000000000, 1893715200000, 3000000000001, 3000000000000, -9223372036854775808, false, 0, NULL, 0, 0, 0, 0, 0, false, '6736f867533f6d52a3e545b0c99365e5', '["local"]', '["food/meat"]', '["Zürich","crème brûlée"]', '{"Zürich":" zürich ","crème brûlée":" crème brûlée "}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1893715200000);
INSERT INTO newsdb.subscriptions VALUES (2000000000001, 3, 'queue', 1, NULL, NULL, NULL, NULL, NULL, 2, false, NULL, 1893715200000, 2000000000002, NULL, NULL, 2000000000010, -9223372036854775808, false, 0, 1893715800000, 0, 8, 1, 0, 0, false, '4f2ce1715e43aabcd50be54cc23b7e08', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1893715200000, 1893715800000);
INSERT INTO newsdb.subscriptions VALUES (3000000000002, 4, 'sleeper', NULL, 9, 3600000, NULL, NULL, 9, NULL, true, 86400000, 1893715200000, 3000000000001, NULL, NULL, 3000000000001, -9223372036854775808, false, 0, NULL, 0, 0, 0, 0, 3600000, true, '30b6f4cfc989aec1520e1e84da923341', NULL, NULL, NULL, NULL, '01:00-03:00 Europe/Paris', 'Europe/Paris', NULL, 3600000, 7200000, NULL, NULL, NULL, 1893715200000);
INSERT INTO newsdb.subscriptions VALUES (3000000000003, 4, 'gourmet', NULL, 9, 3600000, NULL, NULL, NULL, NULL, true, 86400000, 1893715200000, 3000000000001, NULL, NULL, 3000000000001, -9223372036854775808, false, 0, NULL, 0, 0, 0, 0, 3600000, true, 'b2e7d9b9580fde84ce751f74dbabb342', NULL, NULL, '["Café"]', '{"Café":" café "}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1893715200000);
INSERT INTO newsdb.subscriptions VALUES (2000000000003, 3, 'slow', NULL, NULL, NULL, 86400000, 2, NULL, NULL, true, 86400000, 1893715800000, 2000000000022, 1893715800000, 2000000000022, 2000000000022, -9223372036854775808, true, 0, 1893715800000, 2, 2, 0, 0, 0, false, '3374496c87f6bda407089d0d82a175ed', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1893715800000, 1893715800000);
INSERT INTO newsdb.subscriptions VALUES (2000000000002, 3, 'phone', NULL, 4, 3600000, 21600000, NULL, 9, 1, true, 21600000, 1893715800000, 2000000000015, NULL, NULL, 2000000000022, 1893719400000, true, 0, 1893717000000, 1, 5, 1, 1, 3600000, false, 'bd4ecf4ee7d84d9cf9163e2a6d6f30f8', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1893717000000, 1893717000000);
INSERT INTO newsdb.subscriptions VALUES (2000000000004, 3, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, 1893717000000, 2000000000022, NULL, NULL, 2000000000022, NULL, false, 0, NULL, 0, 0, 0, 0, 0, false, '21fc5116092945b876989468e8d3be10', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1893717000000);
INSERT INTO newsdb.subscriptions VALUES (2000000000005, 3, 'unread', NULL, 3, 3600000, NULL, NULL, NULL, NULL, true, 86400000, 1893717000000, 2000000000022, NULL, NULL, 2000000000022, -9223372036854775808, false, 0, NULL, 0, 0, 0, 0, 3600000, true, 'bbc33b54e8cddae2e0a9d3a15e216895', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1893717000000);
INSERT INTO newsdb.subscriptions VALUES (3000000000004, 4, 'editor', NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, 1893715200000, 3000000000006, NULL, NULL, 3000000000009, -9223372036854775808, false, 0, 1893715200000, 0, 4, 3, 0, 0, false, '34a643f59b46e6493cadee454da1f386', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1893715200000, 1893715200000);
INSERT INTO newsdb.subscriptions VALUES (3000000000005, 4, 'switcher', NULL, 1, 3600000, NULL, NULL, NULL, NULL, true, 86400000, 1893715200000, 3000000000012, 1893715200000, 3000000000015, 3000000000012, -9223372036854775808, false, 0, NULL, 0, 0, 0, 0, 3600000, true, '9b7dd34153e32ab1234176428fb07894', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1893715200000);
INSERT INTO newsdb.subscriptions VALUES (3000000000006, 4, 'once', NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, 1893715200000, 3000000000015, NULL, NULL, 3000000000015, NULL, false, 0, NULL, 0, 0, 0, 0, 0, false, 'dd70a7fb6a4616c16735b5f6516d354e', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 1893715200000);
INSERT INTO newsdb.subscriptions VALUES (3000000000007, 4, 'once ranked', NULL, 5, 3600000, NULL, NULL, NULL, NULL, true, 86400000, 1893715200000, 3000000000015, NULL, NULL, 3000000000017, 1893715230000, false, 0, 1893715200000, 0, 1, 1, 0, 3600000, false, 'b061f07ec2d91ab2481ba603e7a55265', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, 1893715200000, 1893715200000);
INSERT INTO newsdb.subscriptions VALUES (3000000000008, 4, 'varied', NULL, 3, 3600000, NULL, NULL, NULL, NULL, true, 86400000, 1893715200000, 3000000000017, NULL, NULL, 3000000000169, 1893715230000, false, 0, 1893715200000, 0, 2, 2, 0, 3600000, false, '029d8f2059c5ec95876166e7a23ca027', NULL, NULL, NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, 1893715200000, 1893715200000);
INSERT INTO newsdb.subscriptions VALUES (3000000000009, 4, 'unlucky', NULL, 1, 60000, NULL, NULL, NULL, NULL, true, 86400000, 1893715200000, 3000000000169, NULL, NULL, 3000000000171, 1893720600000, true, 0, 1893717000000, 1, 3, 0, 0, 60000, false, '83df91334c17e2b14881103a32eeb636', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1893717000000, 1893717000000);
INSERT INTO newsdb.subscriptions VALUES (4000000000001, 5, 'reader', NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, 1893717000000, 4000000000000, NULL, NULL, 4000000000000, NULL, false, 0, NULL, 0, 0, 0, 0, 0, false, '8bc90d1d01f9f3e8758f281799810e42', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1893717000000);
INSERT INTO newsdb.topic_shapes VALUES (1, -1, 3);
INSERT INTO newsdb.topic_shapes VALUES (2, -1, 1);
INSERT INTO newsdb.topic_shapes VALUES (2, 0, 1);
INSERT INTO newsdb.topic_shapes VALUES (3, 5, 1);
INSERT INTO newsdb.topic_shapes VALUES (3, 8, 3);
INSERT INTO newsdb.topic_shapes VALUES (3, -1, 1);
INSERT INTO newsdb.topic_shapes VALUES (4, -1, 6);
INSERT INTO newsdb.topic_shapes VALUES (4, 5, 3);
INSERT INTO newsdb.topic_shapes VALUES (5, 0, 1);
INSERT INTO newsdb.used_ids VALUES (3, 'pruned', 1893456000000, 1893456000000, NULL);
INSERT INTO newsdb.used_ids VALUES (4, 'fromage', 1893715200000, 1893715200000, 3000000000001);
INSERT INTO newsdb.used_ids VALUES (4, 'ham', 1893715200000, 1893715200000, 3000000000004);
INSERT INTO newsdb.used_ids VALUES (5, '6dd7fe7d8531b353', 1893717000000, 1893717000000, 4000000000001);
INSERT INTO newsdb.used_ids VALUES (5, '8a3966b19d1b82ee', 1893717000000, 1893717000000, 4000000000001);
INSERT INTO newsdb.used_ids VALUES (5, '4c71790261e80492', 1893717000000, 1893717000000, 4000000000001);
INSERT INTO newsdb.used_ids VALUES (5, 'f613966cb505ad9f', 1893717000000, 1893717000000, 4000000000001);
INSERT INTO newsdb.used_ids VALUES (5, 'ae2c00d724d99d54', 1893717000000, 1893717000000, 4000000000002);
INSERT INTO newsdb.used_ids VALUES (5, '4ec838bd7e0d5bd4', 1893717000000, 1893717000000, 4000000000002);
INSERT INTO newsdb.used_ids VALUES (5, '4723d03e9188d78a', 1893717000000, 1893717000000, 4000000000002);
INSERT INTO newsdb.used_ids VALUES (5, 'd3b6f45cf1f7423b', 1893717000000, 1893717000000, 4000000000002);
SELECT pg_catalog.setval('newsdb.channels_id_seq', 5, true);
ALTER TABLE ONLY newsdb.candidates
    ADD CONSTRAINT candidates_pkey PRIMARY KEY (subscription_id, item_id);
ALTER TABLE ONLY newsdb.channels
    ADD CONSTRAINT channels_pkey PRIMARY KEY (id);
ALTER TABLE ONLY newsdb.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (item_id, subscription_id);
ALTER TABLE ONLY newsdb.items
    ADD CONSTRAINT items_pkey PRIMARY KEY (id);
ALTER TABLE ONLY newsdb.newsdb_backlog
    ADD CONSTRAINT newsdb_backlog_pkey PRIMARY KEY (item_id, subscription_id);
ALTER TABLE ONLY newsdb.newsdb_feed_ids
    ADD CONSTRAINT newsdb_feed_ids_pkey PRIMARY KEY (channel, name);
ALTER TABLE ONLY newsdb.newsdb_feeds
    ADD CONSTRAINT newsdb_feeds_pkey PRIMARY KEY (channel, name);
ALTER TABLE ONLY newsdb.newsdb_item_topics
    ADD CONSTRAINT newsdb_item_topics_pkey PRIMARY KEY (channel_id, topic, item_id);
ALTER TABLE ONLY newsdb.newsdb_parked_sources
    ADD CONSTRAINT newsdb_parked_sources_pkey PRIMARY KEY (subscription_id, source);
ALTER TABLE ONLY newsdb.newsdb_past_rules
    ADD CONSTRAINT newsdb_past_rules_pkey PRIMARY KEY (subscription_id, number);
ALTER TABLE ONLY newsdb.newsdb_ranked_items
    ADD CONSTRAINT newsdb_ranked_items_pkey PRIMARY KEY (ranking_id, period, score, tie_time, tie_id);
ALTER TABLE ONLY newsdb.newsdb_rankings
    ADD CONSTRAINT newsdb_rankings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY newsdb.newsdb_short_lists
    ADD CONSTRAINT newsdb_short_lists_pkey PRIMARY KEY (subscription_id);
ALTER TABLE ONLY newsdb.newsdb_source_spending
    ADD CONSTRAINT newsdb_source_spending_pkey PRIMARY KEY (subscription_id, source, spent_at, item_id);
ALTER TABLE ONLY newsdb.newsdb_told
    ADD CONSTRAINT newsdb_told_pkey PRIMARY KEY (subscription_id, story, item_id);
ALTER TABLE ONLY newsdb.newsdb_version
    ADD CONSTRAINT newsdb_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY newsdb.newsdb_versions
    ADD CONSTRAINT newsdb_versions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY newsdb.newsdb_zone_offsets
    ADD CONSTRAINT newsdb_zone_offsets_pkey PRIMARY KEY (zone, starts_at);
ALTER TABLE ONLY newsdb.pending
    ADD CONSTRAINT pending_pkey PRIMARY KEY (subscription_id, item_id, notice);
ALTER TABLE ONLY newsdb.spending
    ADD CONSTRAINT spending_pkey PRIMARY KEY (subscription_id, spent_at, total);
ALTER TABLE ONLY newsdb.staged
    ADD CONSTRAINT staged_pkey PRIMARY KEY (channel_id, topic, score, tie_time, tie_id);
ALTER TABLE ONLY newsdb.subscription_topics
    ADD CONSTRAINT subscription_topics_pkey PRIMARY KEY (subscription_id, topic);
ALTER TABLE ONLY newsdb.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY newsdb.topic_shapes
    ADD CONSTRAINT topic_shapes_pkey PRIMARY KEY (channel_id, prefix_length);
ALTER TABLE ONLY newsdb.used_ids
    ADD CONSTRAINT used_ids_pkey PRIMARY KEY (channel_id, name);
CREATE INDEX candidates_by_age ON newsdb.candidates USING btree (subscription_id, tie_time) WHERE (tie_time IS NOT NULL);
CREATE INDEX candidates_by_due_at ON newsdb.candidates USING btree (subscription_id, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX candidates_by_rank ON newsdb.candidates USING btree (subscription_id, score, tie_time, tie_id) WHERE (due_at IS NULL);
CREATE UNIQUE INDEX channels_by_name ON newsdb.channels USING btree (name);
CREATE INDEX deliveries_by_time ON newsdb.deliveries USING btree (channel_id, queued_at, item_id, subscription_id) WHERE (queued_at IS NOT NULL);
CREATE UNIQUE INDEX items_by_name ON newsdb.items USING btree (name, channel_id);
CREATE INDEX items_by_timestamp ON newsdb.items USING btree (channel_id, "timestamp") WHERE ("timestamp" IS NOT NULL);
CREATE INDEX newsdb_backlog_by_subscription ON newsdb.newsdb_backlog USING btree (subscription_id);
CREATE INDEX newsdb_feeds_by_new_address ON newsdb.newsdb_feeds USING btree (channel, moved_to) WHERE (moved_to IS NOT NULL);
CREATE INDEX newsdb_past_rules_by_end ON newsdb.newsdb_past_rules USING btree (channel_id, ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX newsdb_ranked_items_by_arrival ON newsdb.newsdb_ranked_items USING btree (ranking_id, item_id) WHERE (item_id IS NOT NULL);
CREATE UNIQUE INDEX newsdb_rankings_by_topic ON newsdb.newsdb_rankings USING btree (channel_id, topic, period_bits) WHERE (readers > 0);
CREATE INDEX newsdb_rankings_unread ON newsdb.newsdb_rankings USING btree (channel_id) WHERE (readers = 0);
CREATE INDEX newsdb_source_spending_by_time ON newsdb.newsdb_source_spending USING btree (subscription_id, spent_at) WHERE (spent_at IS NOT NULL);
CREATE INDEX newsdb_told_by_item ON newsdb.newsdb_told USING btree (item_id);
CREATE INDEX newsdb_versions_by_item ON newsdb.newsdb_versions USING btree (item_id);
CREATE INDEX pending_by_age ON newsdb.pending USING btree (subscription_id, item_time) WHERE (item_time IS NOT NULL);
CREATE INDEX pending_by_due_at ON newsdb.pending USING btree (subscription_id, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX pending_by_notice ON newsdb.pending USING btree (subscription_id, notice) WHERE (state = 'unread'::text);
CREATE INDEX pending_by_position ON newsdb.pending USING btree (subscription_id, "position") WHERE (state = 'due'::text);
CREATE INDEX pending_by_state ON newsdb.pending USING btree (subscription_id, state, hand_out) WHERE ((hand_out IS NOT NULL) AND (due_at IS NULL));
CREATE INDEX staged_by_age ON newsdb.staged USING btree (channel_id, tie_time) WHERE (tie_time IS NOT NULL);
CREATE INDEX subscribers_by_topic ON newsdb.subscription_topics USING btree (channel_id, route, topic, min_score, subscription_id, has_filters) WHERE (route IS NOT NULL);
CREATE INDEX subscriptions_by_age_limit ON newsdb.subscriptions USING btree (channel_id, age_limit_ms) WHERE (age_limit_ms IS NOT NULL);
CREATE INDEX subscriptions_by_dated_at ON newsdb.subscriptions USING btree (channel_id, dated_at) WHERE (dated_at IS NOT NULL);
CREATE UNIQUE INDEX subscriptions_by_name ON newsdb.subscriptions USING btree (channel_id, name);
CREATE INDEX subscriptions_by_ready_at ON newsdb.subscriptions USING btree (channel_id, ready_at) WHERE (ready_at IS NOT NULL);
CREATE INDEX used_ids_by_age ON newsdb.used_ids USING btree (channel_id, offered_at) WHERE (offered_at IS NOT NULL);
CREATE OR REPLACE VIEW newsdb.v_status AS
 WITH unsent AS NOT MATERIALIZED (
         SELECT subscription_topics.subscription_id,
            subscription_topics.topic,
            newsdb_ranked_items.item_id,
            newsdb_ranked_items.score,
            newsdb_ranked_items.tie_time,
            newsdb_ranked_items.tie_id
           FROM (((newsdb.subscriptions subscriptions_1
             JOIN newsdb.subscription_topics ON ((subscription_topics.subscription_id = subscriptions_1.id)))
             JOIN newsdb.newsdb_rankings ON ((newsdb_rankings.id = subscription_topics.ranking_id)))
             JOIN newsdb.newsdb_ranked_items ON ((newsdb_ranked_items.ranking_id = newsdb_rankings.id)))
          WHERE (((newsdb_ranked_items.tie_time + 0) <= ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) AND ((newsdb_ranked_items.period = ((( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) >> newsdb_rankings.period_bits) - 1)) OR (newsdb_ranked_items.period = (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) >> newsdb_rankings.period_bits))) AND ((newsdb_ranked_items.tie_time + 0) >= (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - subscriptions_1.age_limit_ms)) AND (newsdb_ranked_items.score >= COALESCE(subscriptions_1.min_score, '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)) AND (NOT (EXISTS ( SELECT deliveries_1.item_id,
                    deliveries_1.subscription_id,
                    deliveries_1.channel_id,
                    deliveries_1.queued_at,
                    deliveries_1.outcome,
                    deliveries_1.last_error,
                    deliveries_1.version_id
                   FROM newsdb.deliveries deliveries_1
                  WHERE ((deliveries_1.item_id = newsdb_ranked_items.item_id) AND (deliveries_1.subscription_id = subscriptions_1.id))))) AND ((NOT subscription_topics.has_filters) OR (EXISTS ( SELECT items.id,
                    items.channel_id,
                    items.name,
                    items."timestamp",
                    items.arrived_at,
                    items.score,
                    items.tie_time,
                    items.tie_id,
                    items.retracted,
                    items.topics,
                    items.title,
                    items.data,
                    items.source,
                    items.story,
                    items.title_words
                   FROM newsdb.items
                  WHERE ((items.id = newsdb_ranked_items.item_id) AND ((subscriptions_1.distinct_stories IS NULL) OR (NOT (EXISTS ( SELECT newsdb_told.name
                           FROM newsdb.newsdb_told
                          WHERE ((newsdb_told.subscription_id = subscriptions_1.id) AND (newsdb_told.story = items.story) AND (newsdb_told.item_id <> items.id) AND (newsdb_told.urgent OR (NOT COALESCE((items.score >= subscriptions_1.urgent_score), false))) AND (NOT (EXISTS ( SELECT pending_1.subscription_id,
                                    pending_1.item_id,
                                    pending_1.notice,
                                    pending_1.attempts,
                                    pending_1.state,
                                    pending_1."position",
                                    pending_1.hand_out,
                                    pending_1.token,
                                    pending_1.held_at,
                                    pending_1.due_at,
                                    pending_1.item_time,
                                    pending_1.notice_at
                                   FROM newsdb.pending pending_1
                                  WHERE ((pending_1.subscription_id = newsdb_told.subscription_id) AND (pending_1.item_id = newsdb_told.item_id) AND (pending_1.notice = 0) AND (
CASE
 WHEN (pending_1.state IS NULL) THEN NULL::text
 WHEN ((pending_1.state = 'leased'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
    FROM newsdb.v_clock))) THEN 'pending'::text
 WHEN (pending_1.item_time < (( SELECT v_clock.now_ms
    FROM newsdb.v_clock) - subscriptions_1.age_limit_ms)) THEN 'expired'::text
 WHEN ((pending_1.state = 'failed'::text) OR ((pending_1.state = 'leased'::text) AND (pending_1.attempts >= subscriptions_1.max_attempts))) THEN 'failed'::text
 WHEN ((pending_1.state = 'requeued'::text) OR (pending_1.state = 'deferred'::text)) THEN 'waiting'::text
 WHEN ((pending_1.state = 'embargoed'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
    FROM newsdb.v_clock))) THEN 'not_due'::text
 ELSE 'pending'::text
END = 'expired'::text)))))))))) AND ((subscriptions_1.mute IS NULL) OR (NOT (EXISTS ( SELECT anon_11.key
                           FROM json_each_text((subscriptions_1.mute_forms)::json) anon_11(key, value)
                          WHERE (strpos(items.title_words, anon_11.value) > 0))))) AND ((subscriptions_1.exclude IS NULL) OR (NOT (EXISTS ( SELECT anon_12.value
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((subscriptions_1.exclude)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_12
                          WHERE ((anon_12.value = '*'::text) OR (EXISTS ( SELECT anon_13.value,
                                    anon_13.key
                                   FROM LATERAL ( SELECT json_array_elements_text.value,
    (json_array_elements_text.ordinality - 1) AS key
   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_13
                                  WHERE ((anon_13.value = anon_12.value) OR ((substr(anon_12.value, (length(anon_12.value) - 1)) = '/*'::text) AND (substr((anon_13.value || '/'::text), 1, (length(anon_12.value) - 1)) = substr(anon_12.value, 1, (length(anon_12.value) - 1)))))))))))) AND ((subscriptions_1.require IS NULL) OR (NOT (EXISTS ( SELECT anon_14.value
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((subscriptions_1.require)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_14
                          WHERE (NOT ((anon_14.value = '*'::text) OR (EXISTS ( SELECT anon_15.value,
                                    anon_15.key
                                   FROM LATERAL ( SELECT json_array_elements_text.value,
    (json_array_elements_text.ordinality - 1) AS key
   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_15
                                  WHERE ((anon_15.value = anon_14.value) OR ((substr(anon_14.value, (length(anon_14.value) - 1)) = '/*'::text) AND (substr((anon_15.value || '/'::text), 1, (length(anon_14.value) - 1)) = substr(anon_14.value, 1, (length(anon_14.value) - 1))))))))))))))))))
        ), ordinary_met AS NOT MATERIALIZED (
         SELECT subscription_topics.subscription_id,
            subscription_topics.topic,
            newsdb_ranked_items.item_id,
            newsdb_ranked_items.score,
            newsdb_ranked_items.tie_time,
            newsdb_ranked_items.tie_id
           FROM (((newsdb.subscriptions subscriptions_1
             JOIN newsdb.subscription_topics ON ((subscription_topics.subscription_id = subscriptions_1.id)))
             JOIN newsdb.newsdb_rankings ON ((newsdb_rankings.id = subscription_topics.ranking_id)))
             JOIN newsdb.newsdb_ranked_items ON ((newsdb_ranked_items.ranking_id = newsdb_rankings.id)))
          WHERE (((newsdb_ranked_items.tie_time + 0) <= ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) AND ((newsdb_ranked_items.tie_time + 0) >= (COALESCE(subscriptions_1.active_at, (0)::bigint) - subscriptions_1.age_limit_ms)) AND ((newsdb_ranked_items.period >= ((COALESCE(subscriptions_1.active_at, (0)::bigint) - subscriptions_1.age_limit_ms) >> newsdb_rankings.period_bits)) AND (newsdb_ranked_items.period <= (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) >> newsdb_rankings.period_bits))) AND (newsdb_ranked_items.score >= COALESCE(subscriptions_1.min_score, '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)) AND ((newsdb_ranked_items.item_id + 0) <= subscriptions_1.read_to_item) AND (NOT (EXISTS ( SELECT deliveries_1.item_id,
                    deliveries_1.subscription_id,
                    deliveries_1.channel_id,
                    deliveries_1.queued_at,
                    deliveries_1.outcome,
                    deliveries_1.last_error,
                    deliveries_1.version_id
                   FROM newsdb.deliveries deliveries_1
                  WHERE ((deliveries_1.item_id = newsdb_ranked_items.item_id) AND (deliveries_1.subscription_id = subscriptions_1.id))))) AND ((NOT subscription_topics.has_filters) OR (EXISTS ( SELECT items.id,
                    items.channel_id,
                    items.name,
                    items."timestamp",
                    items.arrived_at,
                    items.score,
                    items.tie_time,
                    items.tie_id,
                    items.retracted,
                    items.topics,
                    items.title,
                    items.data,
                    items.source,
                    items.story,
                    items.title_words
                   FROM newsdb.items
                  WHERE ((items.id = newsdb_ranked_items.item_id) AND ((subscriptions_1.distinct_stories IS NULL) OR (NOT (EXISTS ( SELECT newsdb_told.name
                           FROM newsdb.newsdb_told
                          WHERE ((newsdb_told.subscription_id = subscriptions_1.id) AND (newsdb_told.story = items.story) AND (newsdb_told.item_id <> items.id) AND (newsdb_told.urgent OR (NOT COALESCE((items.score >= subscriptions_1.urgent_score), false))) AND (NOT (EXISTS ( SELECT pending_1.subscription_id,
                                    pending_1.item_id,
                                    pending_1.notice,
                                    pending_1.attempts,
                                    pending_1.state,
                                    pending_1."position",
                                    pending_1.hand_out,
                                    pending_1.token,
                                    pending_1.held_at,
                                    pending_1.due_at,
                                    pending_1.item_time,
                                    pending_1.notice_at
                                   FROM newsdb.pending pending_1
                                  WHERE ((pending_1.subscription_id = newsdb_told.subscription_id) AND (pending_1.item_id = newsdb_told.item_id) AND (pending_1.notice = 0) AND (
CASE
 WHEN (pending_1.state IS NULL) THEN NULL::text
 WHEN ((pending_1.state = 'leased'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
    FROM newsdb.v_clock))) THEN 'pending'::text
 WHEN (pending_1.item_time < (( SELECT v_clock.now_ms
    FROM newsdb.v_clock) - subscriptions_1.age_limit_ms)) THEN 'expired'::text
 WHEN ((pending_1.state = 'failed'::text) OR ((pending_1.state = 'leased'::text) AND (pending_1.attempts >= subscriptions_1.max_attempts))) THEN 'failed'::text
 WHEN ((pending_1.state = 'requeued'::text) OR (pending_1.state = 'deferred'::text)) THEN 'waiting'::text
 WHEN ((pending_1.state = 'embargoed'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
    FROM newsdb.v_clock))) THEN 'not_due'::text
 ELSE 'pending'::text
END = 'expired'::text)))))))))) AND ((subscriptions_1.mute IS NULL) OR (NOT (EXISTS ( SELECT anon_27.key
                           FROM json_each_text((subscriptions_1.mute_forms)::json) anon_27(key, value)
                          WHERE (strpos(items.title_words, anon_27.value) > 0))))) AND ((subscriptions_1.exclude IS NULL) OR (NOT (EXISTS ( SELECT anon_28.value
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((subscriptions_1.exclude)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_28
                          WHERE ((anon_28.value = '*'::text) OR (EXISTS ( SELECT anon_29.value,
                                    anon_29.key
                                   FROM LATERAL ( SELECT json_array_elements_text.value,
    (json_array_elements_text.ordinality - 1) AS key
   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_29
                                  WHERE ((anon_29.value = anon_28.value) OR ((substr(anon_28.value, (length(anon_28.value) - 1)) = '/*'::text) AND (substr((anon_29.value || '/'::text), 1, (length(anon_28.value) - 1)) = substr(anon_28.value, 1, (length(anon_28.value) - 1)))))))))))) AND ((subscriptions_1.require IS NULL) OR (NOT (EXISTS ( SELECT anon_30.value
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((subscriptions_1.require)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_30
                          WHERE (NOT ((anon_30.value = '*'::text) OR (EXISTS ( SELECT anon_31.value,
                                    anon_31.key
                                   FROM LATERAL ( SELECT json_array_elements_text.value,
    (json_array_elements_text.ordinality - 1) AS key
   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_31
                                  WHERE ((anon_31.value = anon_30.value) OR ((substr(anon_30.value, (length(anon_30.value) - 1)) = '/*'::text) AND (substr((anon_31.value || '/'::text), 1, (length(anon_30.value) - 1)) = substr(anon_30.value, 1, (length(anon_30.value) - 1))))))))))))))))))
        ), ordinary_met_free AS NOT MATERIALIZED (
         SELECT ordinary_met.subscription_id,
            ordinary_met.topic,
            ordinary_met.item_id,
            items."timestamp",
            GREATEST(
                CASE
                    WHEN ((subscriptions_1.rate - COALESCE(( SELECT (( SELECT spending_11.total
                               FROM newsdb.spending spending_11
                              WHERE (spending_11.subscription_id = subscriptions_1.id)
                              ORDER BY spending_11.spent_at DESC, spending_11.total DESC
                             LIMIT 1) - (spending.total - spending.n)) AS anon_25
                       FROM newsdb.spending
                      WHERE ((spending.subscription_id = subscriptions_1.id) AND (spending.spent_at >= ((COALESCE(subscriptions_1.active_at, (0)::bigint) - subscriptions_1.window_ms) + 1)))
                      ORDER BY spending.spent_at, spending.total
                     LIMIT 1), (0)::bigint)) <= 0) THEN ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions_1.window_ms)) + subscriptions_1.window_ms) AS anon_26
                       FROM newsdb.spending
                      WHERE ((spending.subscription_id = subscriptions_1.id) AND (spending.spent_at >= ((COALESCE(subscriptions_1.active_at, (0)::bigint) - subscriptions_1.window_ms) + 1)) AND (spending.total > (( SELECT spending_12.total
                               FROM newsdb.spending spending_12
                              WHERE (spending_12.subscription_id = subscriptions_1.id)
                              ORDER BY spending_12.spent_at DESC, spending_12.total DESC
                             LIMIT 1) - subscriptions_1.rate)))
                      ORDER BY spending.spent_at, spending.total
                     LIMIT 1)
                    ELSE COALESCE(subscriptions_1.active_at, (0)::bigint)
                END, items."timestamp", items.arrived_at) AS free_at
           FROM ((ordinary_met
             JOIN newsdb.subscriptions subscriptions_1 ON ((subscriptions_1.id = ordinary_met.subscription_id)))
             JOIN newsdb.items ON ((items.id = ordinary_met.item_id)))
          WHERE (NOT COALESCE((
                CASE
                    WHEN ((subscriptions_1.per_source IS NOT NULL) AND (items.source IS NOT NULL)) THEN (subscriptions_1.per_source - ( SELECT count(*) AS count_3
                       FROM newsdb.newsdb_source_spending
                      WHERE ((newsdb_source_spending.subscription_id = subscriptions_1.id) AND (newsdb_source_spending.spent_at >= ((( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) - subscriptions_1.window_ms) + 1)) AND (newsdb_source_spending.source = items.source))))
                    ELSE NULL::bigint
                END <= 0), false))
        ), ordinary_met_in_time AS NOT MATERIALIZED (
         SELECT ordinary_met_free.subscription_id,
            ordinary_met_free.topic,
            ordinary_met_free.item_id,
            COALESCE(
                CASE
                    WHEN (subscriptions_1.quiet IS NOT NULL) THEN ( SELECT
                            CASE
                                WHEN ((subscriptions_1.quiet_for_ms - (((((ordinary_met_free.free_at + newsdb_zone_offsets.offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                                WHEN ((ordinary_met_free.free_at + (subscriptions_1.quiet_for_ms - (((((ordinary_met_free.free_at + newsdb_zone_offsets.offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (ordinary_met_free.free_at + (subscriptions_1.quiet_for_ms - (((((ordinary_met_free.free_at + newsdb_zone_offsets.offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                                ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions_1.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                            END AS anon_24
                       FROM newsdb.newsdb_zone_offsets
                      WHERE ((newsdb_zone_offsets.zone = subscriptions_1.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ordinary_met_free.free_at))
                      ORDER BY newsdb_zone_offsets.starts_at DESC
                     LIMIT 1)
                    ELSE NULL::bigint
                END, ordinary_met_free.free_at) AS since
           FROM (ordinary_met_free
             JOIN newsdb.subscriptions subscriptions_1 ON ((subscriptions_1.id = ordinary_met_free.subscription_id)))
          WHERE (COALESCE(
                CASE
                    WHEN (subscriptions_1.quiet IS NOT NULL) THEN ( SELECT
                            CASE
                                WHEN ((subscriptions_1.quiet_for_ms - (((((ordinary_met_free.free_at + newsdb_zone_offsets.offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                                WHEN ((ordinary_met_free.free_at + (subscriptions_1.quiet_for_ms - (((((ordinary_met_free.free_at + newsdb_zone_offsets.offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (ordinary_met_free.free_at + (subscriptions_1.quiet_for_ms - (((((ordinary_met_free.free_at + newsdb_zone_offsets.offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                                ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions_1.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                            END AS anon_24
                       FROM newsdb.newsdb_zone_offsets
                      WHERE ((newsdb_zone_offsets.zone = subscriptions_1.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ordinary_met_free.free_at))
                      ORDER BY newsdb_zone_offsets.starts_at DESC
                     LIMIT 1)
                    ELSE NULL::bigint
                END, ordinary_met_free.free_at) <= (ordinary_met_free."timestamp" + subscriptions_1.age_limit_ms))
        ), ordinary_later AS NOT MATERIALIZED (
         SELECT subscription_topics.subscription_id,
            subscription_topics.topic,
            newsdb_ranked_items.item_id,
            newsdb_ranked_items.score,
            newsdb_ranked_items.tie_time,
            newsdb_ranked_items.tie_id
           FROM (((newsdb.subscriptions subscriptions_1
             JOIN newsdb.subscription_topics ON ((subscription_topics.subscription_id = subscriptions_1.id)))
             JOIN newsdb.newsdb_rankings ON ((newsdb_rankings.id = subscription_topics.ranking_id)))
             JOIN newsdb.newsdb_ranked_items ON ((newsdb_ranked_items.ranking_id = newsdb_rankings.id)))
          WHERE (((newsdb_ranked_items.tie_time + 0) <= ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) AND ((newsdb_ranked_items.tie_time + 0) >= (COALESCE(subscriptions_1.active_at, (0)::bigint) - subscriptions_1.age_limit_ms)) AND (newsdb_ranked_items.item_id > subscriptions_1.read_to_item) AND ((newsdb_ranked_items.score + (0)::numeric) >= COALESCE(subscriptions_1.min_score, '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)) AND (NOT (EXISTS ( SELECT deliveries_1.item_id,
                    deliveries_1.subscription_id,
                    deliveries_1.channel_id,
                    deliveries_1.queued_at,
                    deliveries_1.outcome,
                    deliveries_1.last_error,
                    deliveries_1.version_id
                   FROM newsdb.deliveries deliveries_1
                  WHERE ((deliveries_1.item_id = newsdb_ranked_items.item_id) AND (deliveries_1.subscription_id = subscriptions_1.id))))) AND ((NOT subscription_topics.has_filters) OR (EXISTS ( SELECT items.id,
                    items.channel_id,
                    items.name,
                    items."timestamp",
                    items.arrived_at,
                    items.score,
                    items.tie_time,
                    items.tie_id,
                    items.retracted,
                    items.topics,
                    items.title,
                    items.data,
                    items.source,
                    items.story,
                    items.title_words
                   FROM newsdb.items
                  WHERE ((items.id = newsdb_ranked_items.item_id) AND ((subscriptions_1.distinct_stories IS NULL) OR (NOT (EXISTS ( SELECT newsdb_told.name
                           FROM newsdb.newsdb_told
                          WHERE ((newsdb_told.subscription_id = subscriptions_1.id) AND (newsdb_told.story = items.story) AND (newsdb_told.item_id <> items.id) AND (newsdb_told.urgent OR (NOT COALESCE((items.score >= subscriptions_1.urgent_score), false))) AND (NOT (EXISTS ( SELECT pending_1.subscription_id,
                                    pending_1.item_id,
                                    pending_1.notice,
                                    pending_1.attempts,
                                    pending_1.state,
                                    pending_1."position",
                                    pending_1.hand_out,
                                    pending_1.token,
                                    pending_1.held_at,
                                    pending_1.due_at,
                                    pending_1.item_time,
                                    pending_1.notice_at
                                   FROM newsdb.pending pending_1
                                  WHERE ((pending_1.subscription_id = newsdb_told.subscription_id) AND (pending_1.item_id = newsdb_told.item_id) AND (pending_1.notice = 0) AND (
CASE
 WHEN (pending_1.state IS NULL) THEN NULL::text
 WHEN ((pending_1.state = 'leased'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
    FROM newsdb.v_clock))) THEN 'pending'::text
 WHEN (pending_1.item_time < (( SELECT v_clock.now_ms
    FROM newsdb.v_clock) - subscriptions_1.age_limit_ms)) THEN 'expired'::text
 WHEN ((pending_1.state = 'failed'::text) OR ((pending_1.state = 'leased'::text) AND (pending_1.attempts >= subscriptions_1.max_attempts))) THEN 'failed'::text
 WHEN ((pending_1.state = 'requeued'::text) OR (pending_1.state = 'deferred'::text)) THEN 'waiting'::text
 WHEN ((pending_1.state = 'embargoed'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
    FROM newsdb.v_clock))) THEN 'not_due'::text
 ELSE 'pending'::text
END = 'expired'::text)))))))))) AND ((subscriptions_1.mute IS NULL) OR (NOT (EXISTS ( SELECT anon_36.key
                           FROM json_each_text((subscriptions_1.mute_forms)::json) anon_36(key, value)
                          WHERE (strpos(items.title_words, anon_36.value) > 0))))) AND ((subscriptions_1.exclude IS NULL) OR (NOT (EXISTS ( SELECT anon_37.value
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((subscriptions_1.exclude)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_37
                          WHERE ((anon_37.value = '*'::text) OR (EXISTS ( SELECT anon_38.value,
                                    anon_38.key
                                   FROM LATERAL ( SELECT json_array_elements_text.value,
    (json_array_elements_text.ordinality - 1) AS key
   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_38
                                  WHERE ((anon_38.value = anon_37.value) OR ((substr(anon_37.value, (length(anon_37.value) - 1)) = '/*'::text) AND (substr((anon_38.value || '/'::text), 1, (length(anon_37.value) - 1)) = substr(anon_37.value, 1, (length(anon_37.value) - 1)))))))))))) AND ((subscriptions_1.require IS NULL) OR (NOT (EXISTS ( SELECT anon_39.value
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((subscriptions_1.require)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_39
                          WHERE (NOT ((anon_39.value = '*'::text) OR (EXISTS ( SELECT anon_40.value,
                                    anon_40.key
                                   FROM LATERAL ( SELECT json_array_elements_text.value,
    (json_array_elements_text.ordinality - 1) AS key
   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_40
                                  WHERE ((anon_40.value = anon_39.value) OR ((substr(anon_39.value, (length(anon_39.value) - 1)) = '/*'::text) AND (substr((anon_40.value || '/'::text), 1, (length(anon_39.value) - 1)) = substr(anon_39.value, 1, (length(anon_39.value) - 1))))))))))))))))))
        ), ordinary_later_free AS NOT MATERIALIZED (
         SELECT ordinary_later.subscription_id,
            ordinary_later.topic,
            ordinary_later.item_id,
            items."timestamp",
            GREATEST(
                CASE
                    WHEN ((subscriptions_1.rate - COALESCE(( SELECT (( SELECT spending_13.total
                               FROM newsdb.spending spending_13
                              WHERE (spending_13.subscription_id = subscriptions_1.id)
                              ORDER BY spending_13.spent_at DESC, spending_13.total DESC
                             LIMIT 1) - (spending.total - spending.n)) AS anon_34
                       FROM newsdb.spending
                      WHERE ((spending.subscription_id = subscriptions_1.id) AND (spending.spent_at >= ((COALESCE(subscriptions_1.active_at, (0)::bigint) - subscriptions_1.window_ms) + 1)))
                      ORDER BY spending.spent_at, spending.total
                     LIMIT 1), (0)::bigint)) <= 0) THEN ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions_1.window_ms)) + subscriptions_1.window_ms) AS anon_35
                       FROM newsdb.spending
                      WHERE ((spending.subscription_id = subscriptions_1.id) AND (spending.spent_at >= ((COALESCE(subscriptions_1.active_at, (0)::bigint) - subscriptions_1.window_ms) + 1)) AND (spending.total > (( SELECT spending_14.total
                               FROM newsdb.spending spending_14
                              WHERE (spending_14.subscription_id = subscriptions_1.id)
                              ORDER BY spending_14.spent_at DESC, spending_14.total DESC
                             LIMIT 1) - subscriptions_1.rate)))
                      ORDER BY spending.spent_at, spending.total
                     LIMIT 1)
                    ELSE COALESCE(subscriptions_1.active_at, (0)::bigint)
                END, items."timestamp", items.arrived_at) AS free_at
           FROM ((ordinary_later
             JOIN newsdb.subscriptions subscriptions_1 ON ((subscriptions_1.id = ordinary_later.subscription_id)))
             JOIN newsdb.items ON ((items.id = ordinary_later.item_id)))
          WHERE (NOT COALESCE((
                CASE
                    WHEN ((subscriptions_1.per_source IS NOT NULL) AND (items.source IS NOT NULL)) THEN (subscriptions_1.per_source - ( SELECT count(*) AS count_4
                       FROM newsdb.newsdb_source_spending
                      WHERE ((newsdb_source_spending.subscription_id = subscriptions_1.id) AND (newsdb_source_spending.spent_at >= ((( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) - subscriptions_1.window_ms) + 1)) AND (newsdb_source_spending.source = items.source))))
                    ELSE NULL::bigint
                END <= 0), false))
        ), ordinary_later_in_time AS NOT MATERIALIZED (
         SELECT ordinary_later_free.subscription_id,
            ordinary_later_free.topic,
            ordinary_later_free.item_id,
            COALESCE(
                CASE
                    WHEN (subscriptions_1.quiet IS NOT NULL) THEN ( SELECT
                            CASE
                                WHEN ((subscriptions_1.quiet_for_ms - (((((ordinary_later_free.free_at + newsdb_zone_offsets.offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                                WHEN ((ordinary_later_free.free_at + (subscriptions_1.quiet_for_ms - (((((ordinary_later_free.free_at + newsdb_zone_offsets.offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (ordinary_later_free.free_at + (subscriptions_1.quiet_for_ms - (((((ordinary_later_free.free_at + newsdb_zone_offsets.offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                                ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions_1.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                            END AS anon_33
                       FROM newsdb.newsdb_zone_offsets
                      WHERE ((newsdb_zone_offsets.zone = subscriptions_1.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ordinary_later_free.free_at))
                      ORDER BY newsdb_zone_offsets.starts_at DESC
                     LIMIT 1)
                    ELSE NULL::bigint
                END, ordinary_later_free.free_at) AS since
           FROM (ordinary_later_free
             JOIN newsdb.subscriptions subscriptions_1 ON ((subscriptions_1.id = ordinary_later_free.subscription_id)))
          WHERE (COALESCE(
                CASE
                    WHEN (subscriptions_1.quiet IS NOT NULL) THEN ( SELECT
                            CASE
                                WHEN ((subscriptions_1.quiet_for_ms - (((((ordinary_later_free.free_at + newsdb_zone_offsets.offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                                WHEN ((ordinary_later_free.free_at + (subscriptions_1.quiet_for_ms - (((((ordinary_later_free.free_at + newsdb_zone_offsets.offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (ordinary_later_free.free_at + (subscriptions_1.quiet_for_ms - (((((ordinary_later_free.free_at + newsdb_zone_offsets.offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                                ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions_1.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions_1.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                            END AS anon_33
                       FROM newsdb.newsdb_zone_offsets
                      WHERE ((newsdb_zone_offsets.zone = subscriptions_1.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ordinary_later_free.free_at))
                      ORDER BY newsdb_zone_offsets.starts_at DESC
                     LIMIT 1)
                    ELSE NULL::bigint
                END, ordinary_later_free.free_at) <= (ordinary_later_free."timestamp" + subscriptions_1.age_limit_ms))
        ), urgent_met AS NOT MATERIALIZED (
         SELECT subscription_topics.subscription_id,
            subscription_topics.topic,
            newsdb_ranked_items.item_id,
            newsdb_ranked_items.score,
            newsdb_ranked_items.tie_time,
            newsdb_ranked_items.tie_id
           FROM (((newsdb.subscriptions subscriptions_1
             JOIN newsdb.subscription_topics ON ((subscription_topics.subscription_id = subscriptions_1.id)))
             JOIN newsdb.newsdb_rankings ON ((newsdb_rankings.id = subscription_topics.ranking_id)))
             JOIN newsdb.newsdb_ranked_items ON ((newsdb_ranked_items.ranking_id = newsdb_rankings.id)))
          WHERE (((newsdb_ranked_items.tie_time + 0) <= ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) AND ((newsdb_ranked_items.tie_time + 0) >= (COALESCE(subscriptions_1.active_at, (0)::bigint) - subscriptions_1.age_limit_ms)) AND ((newsdb_ranked_items.period >= ((COALESCE(subscriptions_1.active_at, (0)::bigint) - subscriptions_1.age_limit_ms) >> newsdb_rankings.period_bits)) AND (newsdb_ranked_items.period <= (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) >> newsdb_rankings.period_bits))) AND (newsdb_ranked_items.score >= GREATEST(COALESCE(subscriptions_1.min_score, '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric), subscriptions_1.urgent_score)) AND ((newsdb_ranked_items.item_id + 0) <= subscriptions_1.read_to_item) AND (NOT (EXISTS ( SELECT deliveries_1.item_id,
                    deliveries_1.subscription_id,
                    deliveries_1.channel_id,
                    deliveries_1.queued_at,
                    deliveries_1.outcome,
                    deliveries_1.last_error,
                    deliveries_1.version_id
                   FROM newsdb.deliveries deliveries_1
                  WHERE ((deliveries_1.item_id = newsdb_ranked_items.item_id) AND (deliveries_1.subscription_id = subscriptions_1.id))))) AND ((NOT subscription_topics.has_filters) OR (EXISTS ( SELECT items.id,
                    items.channel_id,
                    items.name,
                    items."timestamp",
                    items.arrived_at,
                    items.score,
                    items.tie_time,
                    items.tie_id,
                    items.retracted,
                    items.topics,
                    items.title,
                    items.data,
                    items.source,
                    items.story,
                    items.title_words
                   FROM newsdb.items
                  WHERE ((items.id = newsdb_ranked_items.item_id) AND ((subscriptions_1.distinct_stories IS NULL) OR (NOT (EXISTS ( SELECT newsdb_told.name
                           FROM newsdb.newsdb_told
                          WHERE ((newsdb_told.subscription_id = subscriptions_1.id) AND (newsdb_told.story = items.story) AND (newsdb_told.item_id <> items.id) AND (newsdb_told.urgent OR (NOT COALESCE((items.score >= subscriptions_1.urgent_score), false))) AND (NOT (EXISTS ( SELECT pending_1.subscription_id,
                                    pending_1.item_id,
                                    pending_1.notice,
                                    pending_1.attempts,
                                    pending_1.state,
                                    pending_1."position",
                                    pending_1.hand_out,
                                    pending_1.token,
                                    pending_1.held_at,
                                    pending_1.due_at,
                                    pending_1.item_time,
                                    pending_1.notice_at
                                   FROM newsdb.pending pending_1
                                  WHERE ((pending_1.subscription_id = newsdb_told.subscription_id) AND (pending_1.item_id = newsdb_told.item_id) AND (pending_1.notice = 0) AND (
CASE
 WHEN (pending_1.state IS NULL) THEN NULL::text
 WHEN ((pending_1.state = 'leased'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
    FROM newsdb.v_clock))) THEN 'pending'::text
 WHEN (pending_1.item_time < (( SELECT v_clock.now_ms
    FROM newsdb.v_clock) - subscriptions_1.age_limit_ms)) THEN 'expired'::text
 WHEN ((pending_1.state = 'failed'::text) OR ((pending_1.state = 'leased'::text) AND (pending_1.attempts >= subscriptions_1.max_attempts))) THEN 'failed'::text
 WHEN ((pending_1.state = 'requeued'::text) OR (pending_1.state = 'deferred'::text)) THEN 'waiting'::text
 WHEN ((pending_1.state = 'embargoed'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
    FROM newsdb.v_clock))) THEN 'not_due'::text
 ELSE 'pending'::text
END = 'expired'::text)))))))))) AND ((subscriptions_1.mute IS NULL) OR (NOT (EXISTS ( SELECT anon_42.key
                           FROM json_each_text((subscriptions_1.mute_forms)::json) anon_42(key, value)
                          WHERE (strpos(items.title_words, anon_42.value) > 0))))) AND ((subscriptions_1.exclude IS NULL) OR (NOT (EXISTS ( SELECT anon_43.value
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((subscriptions_1.exclude)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_43
                          WHERE ((anon_43.value = '*'::text) OR (EXISTS ( SELECT anon_44.value,
                                    anon_44.key
                                   FROM LATERAL ( SELECT json_array_elements_text.value,
    (json_array_elements_text.ordinality - 1) AS key
   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_44
                                  WHERE ((anon_44.value = anon_43.value) OR ((substr(anon_43.value, (length(anon_43.value) - 1)) = '/*'::text) AND (substr((anon_44.value || '/'::text), 1, (length(anon_43.value) - 1)) = substr(anon_43.value, 1, (length(anon_43.value) - 1)))))))))))) AND ((subscriptions_1.require IS NULL) OR (NOT (EXISTS ( SELECT anon_45.value
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((subscriptions_1.require)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_45
                          WHERE (NOT ((anon_45.value = '*'::text) OR (EXISTS ( SELECT anon_46.value,
                                    anon_46.key
                                   FROM LATERAL ( SELECT json_array_elements_text.value,
    (json_array_elements_text.ordinality - 1) AS key
   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_46
                                  WHERE ((anon_46.value = anon_45.value) OR ((substr(anon_45.value, (length(anon_45.value) - 1)) = '/*'::text) AND (substr((anon_46.value || '/'::text), 1, (length(anon_45.value) - 1)) = substr(anon_45.value, 1, (length(anon_45.value) - 1))))))))))))))))))
        ), urgent_met_free AS NOT MATERIALIZED (
         SELECT urgent_met.subscription_id,
            urgent_met.topic,
            urgent_met.item_id,
            items."timestamp",
            GREATEST(COALESCE(subscriptions_1.active_at, (0)::bigint), items."timestamp", items.arrived_at) AS free_at
           FROM ((urgent_met
             JOIN newsdb.subscriptions subscriptions_1 ON ((subscriptions_1.id = urgent_met.subscription_id)))
             JOIN newsdb.items ON ((items.id = urgent_met.item_id)))
        ), urgent_met_in_time AS NOT MATERIALIZED (
         SELECT urgent_met_free.subscription_id,
            urgent_met_free.topic,
            urgent_met_free.item_id,
            urgent_met_free.free_at AS since
           FROM (urgent_met_free
             JOIN newsdb.subscriptions subscriptions_1 ON ((subscriptions_1.id = urgent_met_free.subscription_id)))
          WHERE (urgent_met_free.free_at <= (urgent_met_free."timestamp" + subscriptions_1.age_limit_ms))
        ), urgent_later AS NOT MATERIALIZED (
         SELECT subscription_topics.subscription_id,
            subscription_topics.topic,
            newsdb_ranked_items.item_id,
            newsdb_ranked_items.score,
            newsdb_ranked_items.tie_time,
            newsdb_ranked_items.tie_id
           FROM (((newsdb.subscriptions subscriptions_1
             JOIN newsdb.subscription_topics ON ((subscription_topics.subscription_id = subscriptions_1.id)))
             JOIN newsdb.newsdb_rankings ON ((newsdb_rankings.id = subscription_topics.ranking_id)))
             JOIN newsdb.newsdb_ranked_items ON ((newsdb_ranked_items.ranking_id = newsdb_rankings.id)))
          WHERE (((newsdb_ranked_items.tie_time + 0) <= ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) AND ((newsdb_ranked_items.tie_time + 0) >= (COALESCE(subscriptions_1.active_at, (0)::bigint) - subscriptions_1.age_limit_ms)) AND (newsdb_ranked_items.item_id > subscriptions_1.read_to_item) AND ((newsdb_ranked_items.score + (0)::numeric) >= GREATEST(COALESCE(subscriptions_1.min_score, '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric), subscriptions_1.urgent_score)) AND (NOT (EXISTS ( SELECT deliveries_1.item_id,
                    deliveries_1.subscription_id,
                    deliveries_1.channel_id,
                    deliveries_1.queued_at,
                    deliveries_1.outcome,
                    deliveries_1.last_error,
                    deliveries_1.version_id
                   FROM newsdb.deliveries deliveries_1
                  WHERE ((deliveries_1.item_id = newsdb_ranked_items.item_id) AND (deliveries_1.subscription_id = subscriptions_1.id))))) AND ((NOT subscription_topics.has_filters) OR (EXISTS ( SELECT items.id,
                    items.channel_id,
                    items.name,
                    items."timestamp",
                    items.arrived_at,
                    items.score,
                    items.tie_time,
                    items.tie_id,
                    items.retracted,
                    items.topics,
                    items.title,
                    items.data,
                    items.source,
                    items.story,
                    items.title_words
                   FROM newsdb.items
                  WHERE ((items.id = newsdb_ranked_items.item_id) AND ((subscriptions_1.distinct_stories IS NULL) OR (NOT (EXISTS ( SELECT newsdb_told.name
                           FROM newsdb.newsdb_told
                          WHERE ((newsdb_told.subscription_id = subscriptions_1.id) AND (newsdb_told.story = items.story) AND (newsdb_told.item_id <> items.id) AND (newsdb_told.urgent OR (NOT COALESCE((items.score >= subscriptions_1.urgent_score), false))) AND (NOT (EXISTS ( SELECT pending_1.subscription_id,
                                    pending_1.item_id,
                                    pending_1.notice,
                                    pending_1.attempts,
                                    pending_1.state,
                                    pending_1."position",
                                    pending_1.hand_out,
                                    pending_1.token,
                                    pending_1.held_at,
                                    pending_1.due_at,
                                    pending_1.item_time,
                                    pending_1.notice_at
                                   FROM newsdb.pending pending_1
                                  WHERE ((pending_1.subscription_id = newsdb_told.subscription_id) AND (pending_1.item_id = newsdb_told.item_id) AND (pending_1.notice = 0) AND (
CASE
 WHEN (pending_1.state IS NULL) THEN NULL::text
 WHEN ((pending_1.state = 'leased'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
    FROM newsdb.v_clock))) THEN 'pending'::text
 WHEN (pending_1.item_time < (( SELECT v_clock.now_ms
    FROM newsdb.v_clock) - subscriptions_1.age_limit_ms)) THEN 'expired'::text
 WHEN ((pending_1.state = 'failed'::text) OR ((pending_1.state = 'leased'::text) AND (pending_1.attempts >= subscriptions_1.max_attempts))) THEN 'failed'::text
 WHEN ((pending_1.state = 'requeued'::text) OR (pending_1.state = 'deferred'::text)) THEN 'waiting'::text
 WHEN ((pending_1.state = 'embargoed'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
    FROM newsdb.v_clock))) THEN 'not_due'::text
 ELSE 'pending'::text
END = 'expired'::text)))))))))) AND ((subscriptions_1.mute IS NULL) OR (NOT (EXISTS ( SELECT anon_48.key
                           FROM json_each_text((subscriptions_1.mute_forms)::json) anon_48(key, value)
                          WHERE (strpos(items.title_words, anon_48.value) > 0))))) AND ((subscriptions_1.exclude IS NULL) OR (NOT (EXISTS ( SELECT anon_49.value
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((subscriptions_1.exclude)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_49
                          WHERE ((anon_49.value = '*'::text) OR (EXISTS ( SELECT anon_50.value,
                                    anon_50.key
                                   FROM LATERAL ( SELECT json_array_elements_text.value,
    (json_array_elements_text.ordinality - 1) AS key
   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_50
                                  WHERE ((anon_50.value = anon_49.value) OR ((substr(anon_49.value, (length(anon_49.value) - 1)) = '/*'::text) AND (substr((anon_50.value || '/'::text), 1, (length(anon_49.value) - 1)) = substr(anon_49.value, 1, (length(anon_49.value) - 1)))))))))))) AND ((subscriptions_1.require IS NULL) OR (NOT (EXISTS ( SELECT anon_51.value
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((subscriptions_1.require)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_51
                          WHERE (NOT ((anon_51.value = '*'::text) OR (EXISTS ( SELECT anon_52.value,
                                    anon_52.key
                                   FROM LATERAL ( SELECT json_array_elements_text.value,
    (json_array_elements_text.ordinality - 1) AS key
   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_52
                                  WHERE ((anon_52.value = anon_51.value) OR ((substr(anon_51.value, (length(anon_51.value) - 1)) = '/*'::text) AND (substr((anon_52.value || '/'::text), 1, (length(anon_51.value) - 1)) = substr(anon_51.value, 1, (length(anon_51.value) - 1))))))))))))))))))
        ), urgent_later_free AS NOT MATERIALIZED (
         SELECT urgent_later.subscription_id,
            urgent_later.topic,
            urgent_later.item_id,
            items."timestamp",
            GREATEST(COALESCE(subscriptions_1.active_at, (0)::bigint), items."timestamp", items.arrived_at) AS free_at
           FROM ((urgent_later
             JOIN newsdb.subscriptions subscriptions_1 ON ((subscriptions_1.id = urgent_later.subscription_id)))
             JOIN newsdb.items ON ((items.id = urgent_later.item_id)))
        ), urgent_later_in_time AS NOT MATERIALIZED (
         SELECT urgent_later_free.subscription_id,
            urgent_later_free.topic,
            urgent_later_free.item_id,
            urgent_later_free.free_at AS since
           FROM (urgent_later_free
             JOIN newsdb.subscriptions subscriptions_1 ON ((subscriptions_1.id = urgent_later_free.subscription_id)))
          WHERE (urgent_later_free.free_at <= (urgent_later_free."timestamp" + subscriptions_1.age_limit_ms))
        )
 SELECT channels.name AS channel,
    subscriptions.name AS subscriber,
        CASE
            WHEN subscriptions.ranked THEN 'ranked'::text
            ELSE 'instant'::text
        END AS kind,
    ( SELECT COALESCE((array_to_json(array_agg(anon_1.topic)))::text, '[]'::text) AS json_list_1
           FROM ( SELECT subscription_topics.topic
                   FROM newsdb.subscription_topics
                  WHERE (subscription_topics.subscription_id = subscriptions.id)
                  ORDER BY subscription_topics.topic) anon_1) AS topics,
    subscriptions.min_score,
    (((subscriptions.rate)::text || '/'::text) ||
        CASE subscriptions.window_ms
            WHEN 86400000 THEN 'd'::text
            WHEN 3600000 THEN 'h'::text
            WHEN 60000 THEN 'm'::text
            WHEN 1000 THEN 's'::text
            WHEN 1 THEN 'ms'::text
            ELSE
            CASE
                WHEN (((subscriptions.window_ms / 86400000) * 86400000) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 86400000))::text || 'd'::text)
                WHEN (((subscriptions.window_ms / 3600000) * 3600000) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 3600000))::text || 'h'::text)
                WHEN (((subscriptions.window_ms / 60000) * 60000) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 60000))::text || 'm'::text)
                WHEN (((subscriptions.window_ms / 1000) * 1000) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 1000))::text || 's'::text)
                WHEN (((subscriptions.window_ms / 1) * 1) = subscriptions.window_ms) THEN (((subscriptions.window_ms / 1))::text || 'ms'::text)
                ELSE NULL::text
            END
        END) AS rate_limit,
        CASE
            WHEN (((subscriptions.max_age_ms / 86400000) * 86400000) = subscriptions.max_age_ms) THEN (((subscriptions.max_age_ms / 86400000))::text || 'd'::text)
            WHEN (((subscriptions.max_age_ms / 3600000) * 3600000) = subscriptions.max_age_ms) THEN (((subscriptions.max_age_ms / 3600000))::text || 'h'::text)
            WHEN (((subscriptions.max_age_ms / 60000) * 60000) = subscriptions.max_age_ms) THEN (((subscriptions.max_age_ms / 60000))::text || 'm'::text)
            WHEN (((subscriptions.max_age_ms / 1000) * 1000) = subscriptions.max_age_ms) THEN (((subscriptions.max_age_ms / 1000))::text || 's'::text)
            WHEN (((subscriptions.max_age_ms / 1) * 1) = subscriptions.max_age_ms) THEN (((subscriptions.max_age_ms / 1))::text || 'ms'::text)
            ELSE NULL::text
        END AS max_age,
    subscriptions.max_pending,
    subscriptions.urgent_score,
    subscriptions.max_attempts,
    subscriptions.require,
    subscriptions.exclude,
    subscriptions.mute,
    COALESCE(subscriptions.distinct_stories, false) AS distinct_stories,
    subscriptions.per_source,
    subscriptions.quiet,
    COALESCE(subscriptions.notices, false) AS notices,
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
            ELSE subscriptions.age_limit_ms
        END AS max_age_ms,
        CASE
            WHEN subscriptions.ranked THEN GREATEST((0)::bigint, LEAST(COALESCE((
            CASE
                WHEN (
                CASE
                    WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                            CASE
                                WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                                WHEN ((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                                ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                            END AS anon_2
                       FROM newsdb.newsdb_zone_offsets
                      WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)))
                      ORDER BY newsdb_zone_offsets.starts_at DESC
                     LIMIT 1)
                    ELSE NULL::bigint
                END IS NOT NULL) THEN 0
                ELSE NULL::integer
            END)::bigint, '9223372036854775807'::bigint), COALESCE((subscriptions.rate - COALESCE(( SELECT (( SELECT spending_1.total
                       FROM newsdb.spending spending_1
                      WHERE (spending_1.subscription_id = subscriptions.id)
                      ORDER BY spending_1.spent_at DESC, spending_1.total DESC
                     LIMIT 1) - (spending.total - spending.n)) AS anon_3
               FROM newsdb.spending
              WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                        ELSE ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)
                    END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))))
              ORDER BY spending.spent_at, spending.total
             LIMIT 1), (0)::bigint)), '9223372036854775807'::bigint), COALESCE((COALESCE(subscriptions.max_pending, subscriptions.rate) - count(
            CASE
                WHEN ((pending.notice = 0) AND (
                CASE
                    WHEN (pending.state IS NULL) THEN NULL::text
                    WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'pending'::text
                    WHEN (pending.item_time < (( SELECT v_clock.now_ms
                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                    WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                    WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                    WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'not_due'::text
                    ELSE 'pending'::text
                END = 'pending'::text) AND ((subscriptions.max_pending IS NOT NULL) OR (NOT (((pending.state = 'paused'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) OR (pending.attempts >= 3))))) THEN 1
                ELSE NULL::integer
            END)), '9223372036854775807'::bigint)))
            ELSE NULL::bigint
        END AS allowance,
        CASE
            WHEN ((
            CASE
                WHEN (((subscriptions.rate - COALESCE(( SELECT (( SELECT spending_2.total
                           FROM newsdb.spending spending_2
                          WHERE (spending_2.subscription_id = subscriptions.id)
                          ORDER BY spending_2.spent_at DESC, spending_2.total DESC
                         LIMIT 1) - (spending.total - spending.n)) AS anon_4
                   FROM newsdb.spending
                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))))
                  ORDER BY spending.spent_at, spending.total
                 LIMIT 1), (0)::bigint)) <= 0) AND (( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
                   FROM newsdb.spending
                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_3.total
                           FROM newsdb.spending spending_3
                          WHERE (spending_3.subscription_id = subscriptions.id)
                          ORDER BY spending_3.spent_at DESC, spending_3.total DESC
                         LIMIT 1) - subscriptions.rate)))
                  ORDER BY spending.spent_at, spending.total
                 LIMIT 1) >
                CASE
                    WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                            CASE
                                WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                                WHEN ((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                                ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                            END AS anon_6
                       FROM newsdb.newsdb_zone_offsets
                      WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)))
                      ORDER BY newsdb_zone_offsets.starts_at DESC
                     LIMIT 1)
                    ELSE NULL::bigint
                END)) THEN ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
                   FROM newsdb.spending
                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_3.total
                           FROM newsdb.spending spending_3
                          WHERE (spending_3.subscription_id = subscriptions.id)
                          ORDER BY spending_3.spent_at DESC, spending_3.total DESC
                         LIMIT 1) - subscriptions.rate)))
                  ORDER BY spending.spent_at, spending.total
                 LIMIT 1)
                ELSE COALESCE(
                CASE
                    WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                            CASE
                                WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                                WHEN ((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                                ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                            END AS anon_6
                       FROM newsdb.newsdb_zone_offsets
                      WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)))
                      ORDER BY newsdb_zone_offsets.starts_at DESC
                     LIMIT 1)
                    ELSE NULL::bigint
                END, ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
                   FROM newsdb.spending
                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_3.total
                           FROM newsdb.spending spending_3
                          WHERE (spending_3.subscription_id = subscriptions.id)
                          ORDER BY spending_3.spent_at DESC, spending_3.total DESC
                         LIMIT 1) - subscriptions.rate)))
                  ORDER BY spending.spent_at, spending.total
                 LIMIT 1))
            END >= '-62135596800000'::bigint) AND (
            CASE
                WHEN (((subscriptions.rate - COALESCE(( SELECT (( SELECT spending_2.total
                           FROM newsdb.spending spending_2
                          WHERE (spending_2.subscription_id = subscriptions.id)
                          ORDER BY spending_2.spent_at DESC, spending_2.total DESC
                         LIMIT 1) - (spending.total - spending.n)) AS anon_4
                   FROM newsdb.spending
                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))))
                  ORDER BY spending.spent_at, spending.total
                 LIMIT 1), (0)::bigint)) <= 0) AND (( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
                   FROM newsdb.spending
                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_3.total
                           FROM newsdb.spending spending_3
                          WHERE (spending_3.subscription_id = subscriptions.id)
                          ORDER BY spending_3.spent_at DESC, spending_3.total DESC
                         LIMIT 1) - subscriptions.rate)))
                  ORDER BY spending.spent_at, spending.total
                 LIMIT 1) >
                CASE
                    WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                            CASE
                                WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                                WHEN ((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                                ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                            END AS anon_6
                       FROM newsdb.newsdb_zone_offsets
                      WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)))
                      ORDER BY newsdb_zone_offsets.starts_at DESC
                     LIMIT 1)
                    ELSE NULL::bigint
                END)) THEN ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
                   FROM newsdb.spending
                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_3.total
                           FROM newsdb.spending spending_3
                          WHERE (spending_3.subscription_id = subscriptions.id)
                          ORDER BY spending_3.spent_at DESC, spending_3.total DESC
                         LIMIT 1) - subscriptions.rate)))
                  ORDER BY spending.spent_at, spending.total
                 LIMIT 1)
                ELSE COALESCE(
                CASE
                    WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                            CASE
                                WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                                WHEN ((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                                ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                            END AS anon_6
                       FROM newsdb.newsdb_zone_offsets
                      WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)))
                      ORDER BY newsdb_zone_offsets.starts_at DESC
                     LIMIT 1)
                    ELSE NULL::bigint
                END, ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
                   FROM newsdb.spending
                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_3.total
                           FROM newsdb.spending spending_3
                          WHERE (spending_3.subscription_id = subscriptions.id)
                          ORDER BY spending_3.spent_at DESC, spending_3.total DESC
                         LIMIT 1) - subscriptions.rate)))
                  ORDER BY spending.spent_at, spending.total
                 LIMIT 1))
            END <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((
            CASE
                WHEN (((subscriptions.rate - COALESCE(( SELECT (( SELECT spending_2.total
                           FROM newsdb.spending spending_2
                          WHERE (spending_2.subscription_id = subscriptions.id)
                          ORDER BY spending_2.spent_at DESC, spending_2.total DESC
                         LIMIT 1) - (spending.total - spending.n)) AS anon_4
                   FROM newsdb.spending
                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))))
                  ORDER BY spending.spent_at, spending.total
                 LIMIT 1), (0)::bigint)) <= 0) AND (( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
                   FROM newsdb.spending
                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_3.total
                           FROM newsdb.spending spending_3
                          WHERE (spending_3.subscription_id = subscriptions.id)
                          ORDER BY spending_3.spent_at DESC, spending_3.total DESC
                         LIMIT 1) - subscriptions.rate)))
                  ORDER BY spending.spent_at, spending.total
                 LIMIT 1) >
                CASE
                    WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                            CASE
                                WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                                WHEN ((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                                ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                            END AS anon_6
                       FROM newsdb.newsdb_zone_offsets
                      WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)))
                      ORDER BY newsdb_zone_offsets.starts_at DESC
                     LIMIT 1)
                    ELSE NULL::bigint
                END)) THEN ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
                   FROM newsdb.spending
                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_3.total
                           FROM newsdb.spending spending_3
                          WHERE (spending_3.subscription_id = subscriptions.id)
                          ORDER BY spending_3.spent_at DESC, spending_3.total DESC
                         LIMIT 1) - subscriptions.rate)))
                  ORDER BY spending.spent_at, spending.total
                 LIMIT 1)
                ELSE COALESCE(
                CASE
                    WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                            CASE
                                WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                                WHEN ((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                                ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                            END AS anon_6
                       FROM newsdb.newsdb_zone_offsets
                      WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)))
                      ORDER BY newsdb_zone_offsets.starts_at DESC
                     LIMIT 1)
                    ELSE NULL::bigint
                END, ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
                   FROM newsdb.spending
                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_3.total
                           FROM newsdb.spending spending_3
                          WHERE (spending_3.subscription_id = subscriptions.id)
                          ORDER BY spending_3.spent_at DESC, spending_3.total DESC
                         LIMIT 1) - subscriptions.rate)))
                  ORDER BY spending.spent_at, spending.total
                 LIMIT 1))
            END || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS next_allowance,
        CASE
            WHEN (((subscriptions.rate - COALESCE(( SELECT (( SELECT spending_2.total
                       FROM newsdb.spending spending_2
                      WHERE (spending_2.subscription_id = subscriptions.id)
                      ORDER BY spending_2.spent_at DESC, spending_2.total DESC
                     LIMIT 1) - (spending.total - spending.n)) AS anon_4
               FROM newsdb.spending
              WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                        ELSE ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)
                    END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))))
              ORDER BY spending.spent_at, spending.total
             LIMIT 1), (0)::bigint)) <= 0) AND (( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
               FROM newsdb.spending
              WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                        ELSE ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)
                    END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_3.total
                       FROM newsdb.spending spending_3
                      WHERE (spending_3.subscription_id = subscriptions.id)
                      ORDER BY spending_3.spent_at DESC, spending_3.total DESC
                     LIMIT 1) - subscriptions.rate)))
              ORDER BY spending.spent_at, spending.total
             LIMIT 1) >
            CASE
                WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                        CASE
                            WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                            WHEN ((( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                            ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                        END AS anon_6
                   FROM newsdb.newsdb_zone_offsets
                  WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)))
                  ORDER BY newsdb_zone_offsets.starts_at DESC
                 LIMIT 1)
                ELSE NULL::bigint
            END)) THEN ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
               FROM newsdb.spending
              WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                        ELSE ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)
                    END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_3.total
                       FROM newsdb.spending spending_3
                      WHERE (spending_3.subscription_id = subscriptions.id)
                      ORDER BY spending_3.spent_at DESC, spending_3.total DESC
                     LIMIT 1) - subscriptions.rate)))
              ORDER BY spending.spent_at, spending.total
             LIMIT 1)
            ELSE COALESCE(
            CASE
                WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                        CASE
                            WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                            WHEN ((( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                            ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                        END AS anon_6
                   FROM newsdb.newsdb_zone_offsets
                  WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)))
                  ORDER BY newsdb_zone_offsets.starts_at DESC
                 LIMIT 1)
                ELSE NULL::bigint
            END, ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
               FROM newsdb.spending
              WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                        ELSE ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)
                    END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))) AND (spending.total > (( SELECT spending_3.total
                       FROM newsdb.spending spending_3
                      WHERE (spending_3.subscription_id = subscriptions.id)
                      ORDER BY spending_3.spent_at DESC, spending_3.total DESC
                     LIMIT 1) - subscriptions.rate)))
              ORDER BY spending.spent_at, spending.total
             LIMIT 1))
        END AS next_allowance_ms,
    count(
        CASE
            WHEN (
            CASE
                WHEN (pending.state IS NULL) THEN NULL::text
                WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'pending'::text
                WHEN (pending.item_time < (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'not_due'::text
                ELSE 'pending'::text
            END = 'pending'::text) THEN 1
            ELSE NULL::integer
        END) AS pending,
    count(
        CASE
            WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
               FROM newsdb.v_clock))) THEN 1
            ELSE NULL::integer
        END) AS leased,
    count(
        CASE
            WHEN (
            CASE
                WHEN (pending.state IS NULL) THEN NULL::text
                WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'pending'::text
                WHEN (pending.item_time < (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'not_due'::text
                ELSE 'pending'::text
            END = 'not_due'::text) THEN 1
            ELSE NULL::integer
        END) AS not_due,
    count(
        CASE
            WHEN (
            CASE
                WHEN (pending.state IS NULL) THEN NULL::text
                WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'pending'::text
                WHEN (pending.item_time < (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'not_due'::text
                ELSE 'pending'::text
            END = 'failed'::text) THEN 1
            ELSE NULL::integer
        END) AS failed,
    (subscriptions.expired + count(
        CASE
            WHEN (
            CASE
                WHEN (pending.state IS NULL) THEN NULL::text
                WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'pending'::text
                WHEN (pending.item_time < (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'not_due'::text
                ELSE 'pending'::text
            END = 'expired'::text) THEN 1
            ELSE NULL::integer
        END)) AS expired,
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN COALESCE(( SELECT spending_4.total
               FROM newsdb.spending spending_4
              WHERE (spending_4.subscription_id = subscriptions.id)
              ORDER BY spending_4.spent_at DESC, spending_4.total DESC
             LIMIT 1), (0)::bigint)
            ELSE subscriptions.acknowledged
        END AS delivered,
    (( SELECT v_clock.now_ms
           FROM newsdb.v_clock) - min(
        CASE
            WHEN (
            CASE
                WHEN (pending.state IS NULL) THEN NULL::text
                WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'pending'::text
                WHEN (pending.item_time < (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'not_due'::text
                ELSE 'pending'::text
            END = 'pending'::text) THEN COALESCE(pending.notice_at, deliveries.queued_at)
            ELSE NULL::bigint
        END)) AS oldest_pending_age_ms,
        CASE
            WHEN (
            CASE
                WHEN (
                CASE
                    WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                            CASE
                                WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                                WHEN ((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                                ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                            END AS anon_7
                       FROM newsdb.newsdb_zone_offsets
                      WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)))
                      ORDER BY newsdb_zone_offsets.starts_at DESC
                     LIMIT 1)
                    ELSE NULL::bigint
                END IS NOT NULL) THEN 0
                ELSE NULL::integer
            END <= 0) THEN 'quiet'::text
            WHEN ((subscriptions.rate - COALESCE(( SELECT (( SELECT spending_5.total
                       FROM newsdb.spending spending_5
                      WHERE (spending_5.subscription_id = subscriptions.id)
                      ORDER BY spending_5.spent_at DESC, spending_5.total DESC
                     LIMIT 1) - (spending.total - spending.n)) AS anon_8
               FROM newsdb.spending
              WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                        ELSE ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)
                    END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))))
              ORDER BY spending.spent_at, spending.total
             LIMIT 1), (0)::bigint)) <= 0) THEN 'limit'::text
            WHEN ((COALESCE(subscriptions.max_pending, subscriptions.rate) - count(
            CASE
                WHEN ((pending.notice = 0) AND (
                CASE
                    WHEN (pending.state IS NULL) THEN NULL::text
                    WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'pending'::text
                    WHEN (pending.item_time < (( SELECT v_clock.now_ms
                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                    WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                    WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                    WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'not_due'::text
                    ELSE 'pending'::text
                END = 'pending'::text) AND ((subscriptions.max_pending IS NOT NULL) OR (NOT (((pending.state = 'paused'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) OR (pending.attempts >= 3))))) THEN 1
                ELSE NULL::integer
            END)) <= 0) THEN 'max_pending'::text
            ELSE NULL::text
        END AS held_by,
    (
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN ( SELECT count(*) AS count_1
               FROM ( SELECT candidate.id
                       FROM newsdb.items candidate
                      WHERE ((candidate.channel_id = subscriptions.channel_id) AND ((candidate."timestamp" >=
                            CASE
                                WHEN (channels.owner = 'NewsProvider'::text) THEN channels.window_start
                                ELSE (( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) - subscriptions.age_limit_ms)
                            END) AND (candidate."timestamp" <=
                            CASE
                                WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                                ELSE ( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock)
                            END)) AND (candidate.score >= subscriptions.min_score) AND (EXISTS ( SELECT anon_10.value,
                                anon_10.key,
                                subscription_topics.subscription_id,
                                subscription_topics.topic,
                                subscription_topics.channel_id,
                                subscription_topics.route,
                                subscription_topics.min_score,
                                subscription_topics.ranking_id,
                                subscription_topics.has_filters
                               FROM (LATERAL ( SELECT json_array_elements_text.value,
                                        (json_array_elements_text.ordinality - 1) AS key
                                       FROM json_array_elements_text((candidate.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_10
                                 JOIN newsdb.subscription_topics ON (((subscription_topics.subscription_id = subscriptions.id) AND (subscription_topics.topic = anon_10.value)))))) AND (NOT (EXISTS ( SELECT deliveries_1.item_id,
                                deliveries_1.subscription_id,
                                deliveries_1.channel_id,
                                deliveries_1.queued_at,
                                deliveries_1.outcome,
                                deliveries_1.last_error,
                                deliveries_1.version_id
                               FROM newsdb.deliveries deliveries_1
                              WHERE ((deliveries_1.item_id = candidate.id) AND (deliveries_1.subscription_id = subscriptions.id))))))
                     LIMIT 1000) anon_9)
            WHEN subscriptions.ranked THEN
            CASE
                WHEN (EXISTS ( SELECT subscription_topics.subscription_id,
                    subscription_topics.topic,
                    subscription_topics.channel_id,
                    subscription_topics.route,
                    subscription_topics.min_score,
                    subscription_topics.ranking_id,
                    subscription_topics.has_filters
                   FROM newsdb.subscription_topics
                  WHERE ((subscription_topics.subscription_id = subscriptions.id) AND (( SELECT unsent.item_id
                           FROM unsent
                          WHERE ((unsent.subscription_id = subscriptions.id) AND (unsent.topic = subscription_topics.topic))
                         OFFSET 999
                         LIMIT 1) IS NOT NULL)))) THEN (1000)::bigint
                ELSE ( SELECT count(*) AS count_2
                   FROM ( SELECT DISTINCT unsent.item_id
                           FROM unsent
                          WHERE (unsent.subscription_id = subscriptions.id)
                         LIMIT 1000) anon_16)
            END
            ELSE (0)::bigint
        END + count(
        CASE
            WHEN (
            CASE
                WHEN (pending.state IS NULL) THEN NULL::text
                WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'pending'::text
                WHEN (pending.item_time < (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'not_due'::text
                ELSE 'pending'::text
            END = 'waiting'::text) THEN 1
            ELSE NULL::integer
        END)) AS waiting,
        CASE
            WHEN ((
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN ( SELECT spending_6.spent_at
                   FROM newsdb.spending spending_6
                  WHERE (spending_6.subscription_id = subscriptions.id)
                  ORDER BY spending_6.spent_at DESC, spending_6.total DESC
                 LIMIT 1)
                ELSE subscriptions.handed_at
            END >= '-62135596800000'::bigint) AND (
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN ( SELECT spending_6.spent_at
                   FROM newsdb.spending spending_6
                  WHERE (spending_6.subscription_id = subscriptions.id)
                  ORDER BY spending_6.spent_at DESC, spending_6.total DESC
                 LIMIT 1)
                ELSE subscriptions.handed_at
            END <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN ( SELECT spending_6.spent_at
                   FROM newsdb.spending spending_6
                  WHERE (spending_6.subscription_id = subscriptions.id)
                  ORDER BY spending_6.spent_at DESC, spending_6.total DESC
                 LIMIT 1)
                ELSE subscriptions.handed_at
            END || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS last_delivery,
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN ( SELECT spending_6.spent_at
               FROM newsdb.spending spending_6
              WHERE (spending_6.subscription_id = subscriptions.id)
              ORDER BY spending_6.spent_at DESC, spending_6.total DESC
             LIMIT 1)
            ELSE subscriptions.handed_at
        END AS last_delivery_ms,
    NULLIF((( SELECT v_clock.now_ms
           FROM newsdb.v_clock) - LEAST((( SELECT v_clock.now_ms
           FROM newsdb.v_clock) + 1), COALESCE(min(
        CASE
            WHEN (
            CASE
                WHEN (pending.state IS NULL) THEN NULL::text
                WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'pending'::text
                WHEN (pending.item_time < (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'not_due'::text
                ELSE 'pending'::text
            END = 'pending'::text) THEN COALESCE(
            CASE
                WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                        CASE
                            WHEN ((subscriptions.quiet_for_ms - (((((GREATEST(COALESCE(pending.due_at, pending.held_at, pending.notice_at, deliveries.queued_at), COALESCE(
                            CASE
                                WHEN (subscriptions.quiet IS NOT NULL) THEN subscriptions.active_at
                                ELSE NULL::bigint
                            END, (0)::bigint)) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                            WHEN ((GREATEST(COALESCE(pending.due_at, pending.held_at, pending.notice_at, deliveries.queued_at), COALESCE(
                            CASE
                                WHEN (subscriptions.quiet IS NOT NULL) THEN subscriptions.active_at
                                ELSE NULL::bigint
                            END, (0)::bigint)) + (subscriptions.quiet_for_ms - (((((GREATEST(COALESCE(pending.due_at, pending.held_at, pending.notice_at, deliveries.queued_at), COALESCE(
                            CASE
                                WHEN (subscriptions.quiet IS NOT NULL) THEN subscriptions.active_at
                                ELSE NULL::bigint
                            END, (0)::bigint)) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (GREATEST(COALESCE(pending.due_at, pending.held_at, pending.notice_at, deliveries.queued_at), COALESCE(
                            CASE
                                WHEN (subscriptions.quiet IS NOT NULL) THEN subscriptions.active_at
                                ELSE NULL::bigint
                            END, (0)::bigint)) + (subscriptions.quiet_for_ms - (((((GREATEST(COALESCE(pending.due_at, pending.held_at, pending.notice_at, deliveries.queued_at), COALESCE(
                            CASE
                                WHEN (subscriptions.quiet IS NOT NULL) THEN subscriptions.active_at
                                ELSE NULL::bigint
                            END, (0)::bigint)) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                            ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                        END AS anon_17
                   FROM newsdb.newsdb_zone_offsets
                  WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= GREATEST(COALESCE(pending.due_at, pending.held_at, pending.notice_at, deliveries.queued_at), COALESCE(
                        CASE
                            WHEN (subscriptions.quiet IS NOT NULL) THEN subscriptions.active_at
                            ELSE NULL::bigint
                        END, (0)::bigint))))
                  ORDER BY newsdb_zone_offsets.starts_at DESC
                 LIMIT 1)
                ELSE NULL::bigint
            END, GREATEST(COALESCE(pending.due_at, pending.held_at, pending.notice_at, deliveries.queued_at), COALESCE(
            CASE
                WHEN (subscriptions.quiet IS NOT NULL) THEN subscriptions.active_at
                ELSE NULL::bigint
            END, (0)::bigint)))
            ELSE NULL::bigint
        END), (( SELECT v_clock.now_ms
           FROM newsdb.v_clock) + 1)), COALESCE(
        CASE
            WHEN (((COALESCE(subscriptions.max_pending, subscriptions.rate) - count(
            CASE
                WHEN ((pending.notice = 0) AND (
                CASE
                    WHEN (pending.state IS NULL) THEN NULL::text
                    WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'pending'::text
                    WHEN (pending.item_time < (( SELECT v_clock.now_ms
                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                    WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                    WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                    WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'not_due'::text
                    ELSE 'pending'::text
                END = 'pending'::text) AND ((subscriptions.max_pending IS NOT NULL) OR (NOT (((pending.state = 'paused'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) OR (pending.attempts >= 3))))) THEN 1
                ELSE NULL::integer
            END)) > 0) AND (
            CASE
                WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT
                        CASE
                            WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN NULL::bigint
                            WHEN ((( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                            ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                        END AS anon_18
                   FROM newsdb.newsdb_zone_offsets
                  WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)))
                  ORDER BY newsdb_zone_offsets.starts_at DESC
                 LIMIT 1)
                ELSE NULL::bigint
            END IS NULL)) THEN min(
            CASE
                WHEN (
                CASE
                    WHEN (pending.state IS NULL) THEN NULL::text
                    WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'pending'::text
                    WHEN (pending.item_time < (( SELECT v_clock.now_ms
                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                    WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                    WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                    WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'not_due'::text
                    ELSE 'pending'::text
                END = 'waiting'::text) THEN GREATEST(COALESCE(pending.due_at, pending.held_at), pending.item_time,
                CASE
                    WHEN ((subscriptions.rate - COALESCE(( SELECT (( SELECT spending_7.total
                               FROM newsdb.spending spending_7
                              WHERE (spending_7.subscription_id = subscriptions.id)
                              ORDER BY spending_7.spent_at DESC, spending_7.total DESC
                             LIMIT 1) - (spending.total - spending.n)) AS anon_19
                       FROM newsdb.spending
                      WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((COALESCE(subscriptions.active_at, (0)::bigint) - subscriptions.window_ms) + 1)))
                      ORDER BY spending.spent_at, spending.total
                     LIMIT 1), (0)::bigint)) <= 0) THEN ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_20
                       FROM newsdb.spending
                      WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((COALESCE(subscriptions.active_at, (0)::bigint) - subscriptions.window_ms) + 1)) AND (spending.total > (( SELECT spending_8.total
                               FROM newsdb.spending spending_8
                              WHERE (spending_8.subscription_id = subscriptions.id)
                              ORDER BY spending_8.spent_at DESC, spending_8.total DESC
                             LIMIT 1) - subscriptions.rate)))
                      ORDER BY spending.spent_at, spending.total
                     LIMIT 1)
                    ELSE COALESCE(subscriptions.active_at, (0)::bigint)
                END)
                ELSE NULL::bigint
            END)
            ELSE NULL::bigint
        END, (( SELECT v_clock.now_ms
           FROM newsdb.v_clock) + 1)), COALESCE(
        CASE
            WHEN ((subscriptions.age_limit_ms IS NOT NULL) AND ((COALESCE(subscriptions.max_pending, subscriptions.rate) - count(
            CASE
                WHEN ((pending.notice = 0) AND (
                CASE
                    WHEN (pending.state IS NULL) THEN NULL::text
                    WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'pending'::text
                    WHEN (pending.item_time < (( SELECT v_clock.now_ms
                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                    WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                    WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                    WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'not_due'::text
                    ELSE 'pending'::text
                END = 'pending'::text) AND ((subscriptions.max_pending IS NOT NULL) OR (NOT (((pending.state = 'paused'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) OR (pending.attempts >= 3))))) THEN 1
                ELSE NULL::integer
            END)) > 0)) THEN
            CASE
                WHEN ((subscriptions.ready_at <= ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) AND (
                CASE
                    WHEN ((subscriptions.rate - COALESCE(( SELECT (( SELECT spending_9.total
                               FROM newsdb.spending spending_9
                              WHERE (spending_9.subscription_id = subscriptions.id)
                              ORDER BY spending_9.spent_at DESC, spending_9.total DESC
                             LIMIT 1) - (spending.total - spending.n)) AS anon_21
                       FROM newsdb.spending
                      WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((COALESCE(subscriptions.active_at, (0)::bigint) - subscriptions.window_ms) + 1)))
                      ORDER BY spending.spent_at, spending.total
                     LIMIT 1), (0)::bigint)) <= 0) THEN ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_22
                       FROM newsdb.spending
                      WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((COALESCE(subscriptions.active_at, (0)::bigint) - subscriptions.window_ms) + 1)) AND (spending.total > (( SELECT spending_10.total
                               FROM newsdb.spending spending_10
                              WHERE (spending_10.subscription_id = subscriptions.id)
                              ORDER BY spending_10.spent_at DESC, spending_10.total DESC
                             LIMIT 1) - subscriptions.rate)))
                      ORDER BY spending.spent_at, spending.total
                     LIMIT 1)
                    ELSE COALESCE(subscriptions.active_at, (0)::bigint)
                END <= ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN ( SELECT min(anon_23.since) AS min_1
                   FROM ( SELECT ordinary_met_in_time.since
                           FROM ordinary_met_in_time
                          WHERE (ordinary_met_in_time.subscription_id = subscriptions.id)
                         LIMIT 8) anon_23)
                ELSE NULL::bigint
            END
            ELSE NULL::bigint
        END, (( SELECT v_clock.now_ms
           FROM newsdb.v_clock) + 1)), COALESCE(
        CASE
            WHEN ((subscriptions.age_limit_ms IS NOT NULL) AND ((COALESCE(subscriptions.max_pending, subscriptions.rate) - count(
            CASE
                WHEN ((pending.notice = 0) AND (
                CASE
                    WHEN (pending.state IS NULL) THEN NULL::text
                    WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'pending'::text
                    WHEN (pending.item_time < (( SELECT v_clock.now_ms
                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                    WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                    WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                    WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'not_due'::text
                    ELSE 'pending'::text
                END = 'pending'::text) AND ((subscriptions.max_pending IS NOT NULL) OR (NOT (((pending.state = 'paused'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) OR (pending.attempts >= 3))))) THEN 1
                ELSE NULL::integer
            END)) > 0)) THEN
            CASE
                WHEN (
                CASE
                    WHEN ((subscriptions.rate - COALESCE(( SELECT (( SELECT spending_9.total
                               FROM newsdb.spending spending_9
                              WHERE (spending_9.subscription_id = subscriptions.id)
                              ORDER BY spending_9.spent_at DESC, spending_9.total DESC
                             LIMIT 1) - (spending.total - spending.n)) AS anon_21
                       FROM newsdb.spending
                      WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((COALESCE(subscriptions.active_at, (0)::bigint) - subscriptions.window_ms) + 1)))
                      ORDER BY spending.spent_at, spending.total
                     LIMIT 1), (0)::bigint)) <= 0) THEN ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_22
                       FROM newsdb.spending
                      WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((COALESCE(subscriptions.active_at, (0)::bigint) - subscriptions.window_ms) + 1)) AND (spending.total > (( SELECT spending_10.total
                               FROM newsdb.spending spending_10
                              WHERE (spending_10.subscription_id = subscriptions.id)
                              ORDER BY spending_10.spent_at DESC, spending_10.total DESC
                             LIMIT 1) - subscriptions.rate)))
                      ORDER BY spending.spent_at, spending.total
                     LIMIT 1)
                    ELSE COALESCE(subscriptions.active_at, (0)::bigint)
                END <= ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) THEN ( SELECT min(( SELECT min(anon_32.since) AS min_3
                           FROM ( SELECT ordinary_later_in_time.since
                                   FROM ordinary_later_in_time
                                  WHERE ((ordinary_later_in_time.subscription_id = subscription_topics.subscription_id) AND (ordinary_later_in_time.topic = subscription_topics.topic))
                                  ORDER BY ordinary_later_in_time.item_id
                                 LIMIT 8) anon_32)) AS min_2
                   FROM newsdb.subscription_topics
                  WHERE (subscription_topics.subscription_id = subscriptions.id))
                ELSE NULL::bigint
            END
            ELSE NULL::bigint
        END, (( SELECT v_clock.now_ms
           FROM newsdb.v_clock) + 1)), COALESCE(
        CASE
            WHEN ((subscriptions.urgent_score IS NOT NULL) AND ((subscriptions.max_pending IS NULL) OR ((COALESCE(subscriptions.max_pending, subscriptions.rate) - count(
            CASE
                WHEN ((pending.notice = 0) AND (
                CASE
                    WHEN (pending.state IS NULL) THEN NULL::text
                    WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'pending'::text
                    WHEN (pending.item_time < (( SELECT v_clock.now_ms
                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                    WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                    WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                    WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'not_due'::text
                    ELSE 'pending'::text
                END = 'pending'::text) AND ((subscriptions.max_pending IS NOT NULL) OR (NOT (((pending.state = 'paused'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) OR (pending.attempts >= 3))))) THEN 1
                ELSE NULL::integer
            END)) > 0))) THEN
            CASE
                WHEN (subscriptions.ready_at <= ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) THEN ( SELECT min(anon_41.since) AS min_4
                   FROM ( SELECT urgent_met_in_time.since
                           FROM urgent_met_in_time
                          WHERE (urgent_met_in_time.subscription_id = subscriptions.id)
                         LIMIT 8) anon_41)
                ELSE NULL::bigint
            END
            ELSE NULL::bigint
        END, (( SELECT v_clock.now_ms
           FROM newsdb.v_clock) + 1)), COALESCE(
        CASE
            WHEN ((subscriptions.urgent_score IS NOT NULL) AND ((subscriptions.max_pending IS NULL) OR ((COALESCE(subscriptions.max_pending, subscriptions.rate) - count(
            CASE
                WHEN ((pending.notice = 0) AND (
                CASE
                    WHEN (pending.state IS NULL) THEN NULL::text
                    WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'pending'::text
                    WHEN (pending.item_time < (( SELECT v_clock.now_ms
                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                    WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                    WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
                    WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'not_due'::text
                    ELSE 'pending'::text
                END = 'pending'::text) AND ((subscriptions.max_pending IS NOT NULL) OR (NOT (((pending.state = 'paused'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) OR (pending.attempts >= 3))))) THEN 1
                ELSE NULL::integer
            END)) > 0))) THEN
            CASE
                WHEN true THEN ( SELECT min(( SELECT min(anon_47.since) AS min_6
                           FROM ( SELECT urgent_later_in_time.since
                                   FROM urgent_later_in_time
                                  WHERE ((urgent_later_in_time.subscription_id = subscription_topics.subscription_id) AND (urgent_later_in_time.topic = subscription_topics.topic))
                                  ORDER BY urgent_later_in_time.item_id
                                 LIMIT 8) anon_47)) AS min_5
                   FROM newsdb.subscription_topics
                  WHERE (subscription_topics.subscription_id = subscriptions.id))
                ELSE NULL::bigint
            END
            ELSE NULL::bigint
        END, (( SELECT v_clock.now_ms
           FROM newsdb.v_clock) + 1)))), '-1'::integer) AS stalled_for_ms
   FROM (((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     LEFT JOIN newsdb.pending ON ((pending.subscription_id = subscriptions.id)))
     LEFT JOIN newsdb.deliveries ON (((pending.subscription_id = deliveries.subscription_id) AND (pending.item_id = deliveries.item_id))))
  GROUP BY subscriptions.id, subscriptions.name, channels.name, channels.owner, channels.last_publish, channels.max_age_ms, channels.window_start;
ALTER TABLE ONLY newsdb.items
    ADD CONSTRAINT items_channel_id_fkey FOREIGN KEY (channel_id) REFERENCES newsdb.channels(id);
ALTER TABLE ONLY newsdb.subscription_topics
    ADD CONSTRAINT subscription_topics_subscription_id_fkey FOREIGN KEY (subscription_id) REFERENCES newsdb.subscriptions(id);
ALTER TABLE ONLY newsdb.subscriptions
    ADD CONSTRAINT subscriptions_channel_id_fkey FOREIGN KEY (channel_id) REFERENCES newsdb.channels(id);
ALTER TABLE ONLY newsdb.topic_shapes
    ADD CONSTRAINT topic_shapes_channel_id_fkey FOREIGN KEY (channel_id) REFERENCES newsdb.channels(id);
ALTER TABLE ONLY newsdb.used_ids
    ADD CONSTRAINT used_ids_channel_id_fkey FOREIGN KEY (channel_id) REFERENCES newsdb.channels(id);
