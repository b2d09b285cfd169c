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
CREATE TABLE newsdb.arrivals (
    channel_id bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    item_id bigint NOT NULL,
    score numeric NOT NULL
);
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
    has_pruned boolean NOT NULL,
    removals bigint NOT NULL,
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
    delivered_at bigint NOT NULL,
    outcome text COLLATE pg_catalog."C",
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
    data text COLLATE pg_catalog."C"
);
CREATE TABLE newsdb.newsdb_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE newsdb.pending (
    subscription_id bigint NOT NULL,
    item_id bigint NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    attempts bigint NOT NULL,
    "position" bigint,
    token bigint,
    held_at bigint,
    due_at bigint,
    item_time bigint,
    CONSTRAINT only_held_states_have_due_at CHECK (
CASE
    WHEN (due_at IS NULL) THEN ((state = 'new'::text) OR (state = 'released'::text) OR (state = 'returned'::text) OR (state = 'failed'::text) OR (state = 'requeued'::text))
    ELSE ((state = 'leased'::text) OR (state = 'delayed'::text))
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
    min_score numeric NOT NULL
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
    earlier_age_limit_ms bigint,
    read_to_item bigint,
    ready_at bigint,
    blocked boolean NOT NULL,
    turn bigint NOT NULL,
    dated_at bigint,
    in_flight bigint NOT NULL,
    next_position bigint NOT NULL,
    acknowledged bigint NOT NULL,
    expired bigint NOT NULL,
    CONSTRAINT ranked_has_bound CHECK ((ranked = ((rate IS NOT NULL) OR (max_pending IS NOT NULL)))),
    CONSTRAINT rate_has_window CHECK (((rate IS NULL) = (window_ms IS NULL)))
);
CREATE TABLE newsdb.topic_shapes (
    channel_id bigint NOT NULL,
    prefix_length integer NOT NULL
);
CREATE TABLE newsdb.used_ids (
    channel_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    arrived_at bigint NOT NULL
);
CREATE VIEW newsdb.v_clock AS
 SELECT (floor((EXTRACT(epoch FROM statement_timestamp()) * (1000)::numeric)))::bigint AS now_ms;
CREATE VIEW newsdb.v_deliveries AS
 SELECT channels.name AS channel,
    subscriptions.name AS subscriber,
    items.name AS item,
    items.title,
    items.score,
    COALESCE(deliveries.outcome,
        CASE
            WHEN (pending.state IS NULL) THEN NULL::text
            WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
               FROM newsdb.v_clock))) THEN 'pending'::text
            WHEN (pending.item_time < (( SELECT v_clock.now_ms
               FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
            WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
            WHEN (pending.state = 'requeued'::text) THEN 'waiting'::text
            WHEN ((pending.token IS NULL) AND (pending.due_at > ( SELECT v_clock.now_ms
               FROM newsdb.v_clock))) THEN 'not_due'::text
            ELSE 'pending'::text
        END, 'delivered'::text) AS state,
        CASE
            WHEN ((deliveries.delivered_at >= '-62135596800000'::bigint) AND (deliveries.delivered_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((deliveries.delivered_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS "time",
    deliveries.delivered_at AS time_ms
   FROM ((((newsdb.deliveries
     JOIN newsdb.subscriptions ON ((subscriptions.id = deliveries.subscription_id)))
     JOIN newsdb.items ON ((items.id = deliveries.item_id)))
     LEFT JOIN newsdb.pending ON (((pending.subscription_id = deliveries.subscription_id) AND (pending.item_id = deliveries.item_id))))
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
    items.data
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
            WHEN (pending.state = 'requeued'::text) THEN 'waiting'::text
            WHEN ((pending.token IS NULL) AND (pending.due_at > ( SELECT v_clock.now_ms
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
            WHEN ((deliveries.delivered_at >= '-62135596800000'::bigint) AND (deliveries.delivered_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((deliveries.delivered_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS "time",
    deliveries.delivered_at AS time_ms,
    items.id AS arrival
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
            WHEN (pending.state = 'requeued'::text) THEN 'waiting'::text
            WHEN ((pending.token IS NULL) AND (pending.due_at > ( SELECT v_clock.now_ms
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
    NULL::bigint AS oldest_pending_age_ms;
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
 SELECT channels.name AS channel,
    subscriptions.name AS subscriber,
    items.name AS item,
    items.title,
        CASE
            WHEN items.retracted THEN 'retracted'::text
            WHEN (deliveries.item_id IS NOT NULL) THEN COALESCE(deliveries.outcome,
            CASE
                WHEN (pending.state IS NULL) THEN NULL::text
                WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'pending'::text
                WHEN (pending.item_time < (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                WHEN (pending.state = 'requeued'::text) THEN 'waiting'::text
                WHEN ((pending.token IS NULL) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'not_due'::text
                ELSE 'pending'::text
            END, 'delivered'::text)
            WHEN subscriptions.ranked THEN
            CASE
                WHEN ((items."timestamp" >
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                    ELSE ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock)
                END) AND ((subscriptions.min_score IS NULL) OR (items.score >= subscriptions.min_score)) AND (EXISTS ( SELECT topic_shapes.channel_id,
                    topic_shapes.prefix_length,
                    anon_1.value,
                    anon_1.key,
                    subscription_topics.subscription_id,
                    subscription_topics.topic,
                    subscription_topics.channel_id,
                    subscription_topics.route,
                    subscription_topics.min_score
                   FROM ((newsdb.topic_shapes
                     LEFT JOIN LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_1 ON ((topic_shapes.prefix_length <> 0)))
                     JOIN newsdb.subscription_topics ON (((subscription_topics.subscription_id = subscriptions.id) AND (subscription_topics.topic =
                        CASE
                            WHEN (topic_shapes.prefix_length = '-1'::integer) THEN anon_1.value
                            WHEN (topic_shapes.prefix_length = 0) THEN '*'::text
                            WHEN (substr((anon_1.value || '/'::text), topic_shapes.prefix_length, 1) = '/'::text) THEN (substr((anon_1.value || '/'::text), 1, topic_shapes.prefix_length) || '*'::text)
                            ELSE NULL::text
                        END))))
                  WHERE (topic_shapes.channel_id = items.channel_id)))) THEN 'not_due'::text
                WHEN ((items.id <= subscriptions.changed_after_item) AND (((items."timestamp")::numeric + (
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END)::numeric) < (COALESCE(subscriptions.changed_at,
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                    ELSE ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock)
                END))::numeric) AND ((subscriptions.earlier_age_limit_ms IS NULL) OR ((items."timestamp" + subscriptions.earlier_age_limit_ms) < COALESCE(subscriptions.changed_at,
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                    ELSE ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock)
                END))) AND ((items.id > subscriptions.created_after_item) OR (subscriptions.created_at IS NULL) OR (((items."timestamp")::numeric + (
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END)::numeric) >= (subscriptions.created_at)::numeric))) THEN 'rule_changed'::text
                WHEN (NOT (EXISTS ( SELECT topic_shapes.channel_id,
                    topic_shapes.prefix_length,
                    anon_1.value,
                    anon_1.key,
                    subscription_topics.subscription_id,
                    subscription_topics.topic,
                    subscription_topics.channel_id,
                    subscription_topics.route,
                    subscription_topics.min_score
                   FROM ((newsdb.topic_shapes
                     LEFT JOIN LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_1 ON ((topic_shapes.prefix_length <> 0)))
                     JOIN newsdb.subscription_topics ON (((subscription_topics.subscription_id = subscriptions.id) AND (subscription_topics.topic =
                        CASE
                            WHEN (topic_shapes.prefix_length = '-1'::integer) THEN anon_1.value
                            WHEN (topic_shapes.prefix_length = 0) THEN '*'::text
                            WHEN (substr((anon_1.value || '/'::text), topic_shapes.prefix_length, 1) = '/'::text) THEN (substr((anon_1.value || '/'::text), 1, topic_shapes.prefix_length) || '*'::text)
                            ELSE NULL::text
                        END))))
                  WHERE (topic_shapes.channel_id = items.channel_id)))) THEN 'topic_mismatch'::text
                WHEN (NOT ((subscriptions.min_score IS NULL) OR (items.score >= subscriptions.min_score))) THEN 'below_threshold'::text
                WHEN (items."timestamp" <
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.window_start
                    ELSE (( SELECT v_clock.now_ms
                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)
                END) THEN 'aged_out'::text
                ELSE 'waiting'::text
            END
            ELSE
            CASE
                WHEN (items.id <= subscriptions.created_after_item) THEN 'before_subscription'::text
                WHEN (items.id <= subscriptions.changed_after_item) THEN 'rule_changed'::text
                WHEN (NOT (EXISTS ( SELECT topic_shapes.channel_id,
                    topic_shapes.prefix_length,
                    anon_1.value,
                    anon_1.key,
                    subscription_topics.subscription_id,
                    subscription_topics.topic,
                    subscription_topics.channel_id,
                    subscription_topics.route,
                    subscription_topics.min_score
                   FROM ((newsdb.topic_shapes
                     LEFT JOIN LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_1 ON ((topic_shapes.prefix_length <> 0)))
                     JOIN newsdb.subscription_topics ON (((subscription_topics.subscription_id = subscriptions.id) AND (subscription_topics.topic =
                        CASE
                            WHEN (topic_shapes.prefix_length = '-1'::integer) THEN anon_1.value
                            WHEN (topic_shapes.prefix_length = 0) THEN '*'::text
                            WHEN (substr((anon_1.value || '/'::text), topic_shapes.prefix_length, 1) = '/'::text) THEN (substr((anon_1.value || '/'::text), 1, topic_shapes.prefix_length) || '*'::text)
                            ELSE NULL::text
                        END))))
                  WHERE (topic_shapes.channel_id = items.channel_id)))) THEN 'topic_mismatch'::text
                ELSE 'below_threshold'::text
            END
        END AS verdict,
        CASE
            CASE
                WHEN items.retracted THEN 'retracted'::text
                WHEN (deliveries.item_id IS NOT NULL) THEN COALESCE(deliveries.outcome,
                CASE
                    WHEN (pending.state IS NULL) THEN NULL::text
                    WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'pending'::text
                    WHEN (pending.item_time < (( SELECT v_clock.now_ms
                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                    WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                    WHEN (pending.state = 'requeued'::text) THEN 'waiting'::text
                    WHEN ((pending.token IS NULL) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'not_due'::text
                    ELSE 'pending'::text
                END, 'delivered'::text)
                WHEN subscriptions.ranked THEN
                CASE
                    WHEN ((items."timestamp" >
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                        ELSE ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)
                    END) AND ((subscriptions.min_score IS NULL) OR (items.score >= subscriptions.min_score)) AND (EXISTS ( SELECT topic_shapes.channel_id,
                        topic_shapes.prefix_length,
                        anon_2.value,
                        anon_2.key,
                        subscription_topics.subscription_id,
                        subscription_topics.topic,
                        subscription_topics.channel_id,
                        subscription_topics.route,
                        subscription_topics.min_score
                       FROM ((newsdb.topic_shapes
                         LEFT JOIN LATERAL ( SELECT json_array_elements_text.value,
                                (json_array_elements_text.ordinality - 1) AS key
                               FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_2 ON ((topic_shapes.prefix_length <> 0)))
                         JOIN newsdb.subscription_topics ON (((subscription_topics.subscription_id = subscriptions.id) AND (subscription_topics.topic =
                            CASE
                                WHEN (topic_shapes.prefix_length = '-1'::integer) THEN anon_2.value
                                WHEN (topic_shapes.prefix_length = 0) THEN '*'::text
                                WHEN (substr((anon_2.value || '/'::text), topic_shapes.prefix_length, 1) = '/'::text) THEN (substr((anon_2.value || '/'::text), 1, topic_shapes.prefix_length) || '*'::text)
                                ELSE NULL::text
                            END))))
                      WHERE (topic_shapes.channel_id = items.channel_id)))) THEN 'not_due'::text
                    WHEN ((items.id <= subscriptions.changed_after_item) AND (((items."timestamp")::numeric + (
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                        ELSE subscriptions.age_limit_ms
                    END)::numeric) < (COALESCE(subscriptions.changed_at,
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                        ELSE ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)
                    END))::numeric) AND ((subscriptions.earlier_age_limit_ms IS NULL) OR ((items."timestamp" + subscriptions.earlier_age_limit_ms) < COALESCE(subscriptions.changed_at,
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                        ELSE ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)
                    END))) AND ((items.id > subscriptions.created_after_item) OR (subscriptions.created_at IS NULL) OR (((items."timestamp")::numeric + (
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                        ELSE subscriptions.age_limit_ms
                    END)::numeric) >= (subscriptions.created_at)::numeric))) THEN 'rule_changed'::text
                    WHEN (NOT (EXISTS ( SELECT topic_shapes.channel_id,
                        topic_shapes.prefix_length,
                        anon_2.value,
                        anon_2.key,
                        subscription_topics.subscription_id,
                        subscription_topics.topic,
                        subscription_topics.channel_id,
                        subscription_topics.route,
                        subscription_topics.min_score
                       FROM ((newsdb.topic_shapes
                         LEFT JOIN LATERAL ( SELECT json_array_elements_text.value,
                                (json_array_elements_text.ordinality - 1) AS key
                               FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_2 ON ((topic_shapes.prefix_length <> 0)))
                         JOIN newsdb.subscription_topics ON (((subscription_topics.subscription_id = subscriptions.id) AND (subscription_topics.topic =
                            CASE
                                WHEN (topic_shapes.prefix_length = '-1'::integer) THEN anon_2.value
                                WHEN (topic_shapes.prefix_length = 0) THEN '*'::text
                                WHEN (substr((anon_2.value || '/'::text), topic_shapes.prefix_length, 1) = '/'::text) THEN (substr((anon_2.value || '/'::text), 1, topic_shapes.prefix_length) || '*'::text)
                                ELSE NULL::text
                            END))))
                      WHERE (topic_shapes.channel_id = items.channel_id)))) THEN 'topic_mismatch'::text
                    WHEN (NOT ((subscriptions.min_score IS NULL) OR (items.score >= subscriptions.min_score))) THEN 'below_threshold'::text
                    WHEN (items."timestamp" <
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.window_start
                        ELSE (( SELECT v_clock.now_ms
                           FROM newsdb.v_clock) - subscriptions.age_limit_ms)
                    END) THEN 'aged_out'::text
                    ELSE 'waiting'::text
                END
                ELSE
                CASE
                    WHEN (items.id <= subscriptions.created_after_item) THEN 'before_subscription'::text
                    WHEN (items.id <= subscriptions.changed_after_item) THEN 'rule_changed'::text
                    WHEN (NOT (EXISTS ( SELECT topic_shapes.channel_id,
                        topic_shapes.prefix_length,
                        anon_2.value,
                        anon_2.key,
                        subscription_topics.subscription_id,
                        subscription_topics.topic,
                        subscription_topics.channel_id,
                        subscription_topics.route,
                        subscription_topics.min_score
                       FROM ((newsdb.topic_shapes
                         LEFT JOIN LATERAL ( SELECT json_array_elements_text.value,
                                (json_array_elements_text.ordinality - 1) AS key
                               FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_2 ON ((topic_shapes.prefix_length <> 0)))
                         JOIN newsdb.subscription_topics ON (((subscription_topics.subscription_id = subscriptions.id) AND (subscription_topics.topic =
                            CASE
                                WHEN (topic_shapes.prefix_length = '-1'::integer) THEN anon_2.value
                                WHEN (topic_shapes.prefix_length = 0) THEN '*'::text
                                WHEN (substr((anon_2.value || '/'::text), topic_shapes.prefix_length, 1) = '/'::text) THEN (substr((anon_2.value || '/'::text), 1, topic_shapes.prefix_length) || '*'::text)
                                ELSE NULL::text
                            END))))
                      WHERE (topic_shapes.channel_id = items.channel_id)))) THEN 'topic_mismatch'::text
                    ELSE 'below_threshold'::text
                END
            END
            WHEN 'retracted'::text THEN 'It was retracted.'::text
            WHEN 'expired'::text THEN (((('It was chosen at '::text || COALESCE(
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN (deliveries.delivered_at)::text
                ELSE
                CASE
                    WHEN ((deliveries.delivered_at >= '-62135596800000'::bigint) AND (deliveries.delivered_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((deliveries.delivered_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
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
                    WHEN (channels.owner = 'NewsProvider'::text) THEN (deliveries.delivered_at)::text
                    ELSE
                    CASE
                        WHEN ((deliveries.delivered_at >= '-62135596800000'::bigint) AND (deliveries.delivered_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((deliveries.delivered_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END
                END, '?'::text)) || ', and awaits acknowledgement.'::text)
            END
            WHEN 'delivered'::text THEN (('It was delivered at '::text || COALESCE(
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN (deliveries.delivered_at)::text
                ELSE
                CASE
                    WHEN ((deliveries.delivered_at >= '-62135596800000'::bigint) AND (deliveries.delivered_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((deliveries.delivered_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                    ELSE NULL::text
                END
            END, '?'::text)) || '.'::text)
            WHEN 'before_subscription'::text THEN (((('It arrived at '::text || COALESCE(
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
            WHEN 'rule_changed'::text THEN (('Its chance passed under an earlier rule; the present one dates from '::text || COALESCE(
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
            WHEN 'topic_mismatch'::text THEN (((('Its topics '::text || COALESCE((substr(items.topics, 1, 200) ||
            CASE
                WHEN (length(items.topics) > 200) THEN '...'::text
                ELSE ''::text
            END), '?'::text)) || ' match none of the subscription''s, '::text) || COALESCE((substr(( SELECT COALESCE((array_to_json(array_agg(anon_3.topic)))::text, '[]'::text) AS json_list_1
               FROM ( SELECT subscription_topics.topic
                       FROM newsdb.subscription_topics
                      WHERE (subscription_topics.subscription_id = subscriptions.id)
                      ORDER BY subscription_topics.topic) anon_3), 1, 200) ||
            CASE
                WHEN (length(( SELECT COALESCE((array_to_json(array_agg(anon_3.topic)))::text, '[]'::text) AS json_list_1
                   FROM ( SELECT subscription_topics.topic
                           FROM newsdb.subscription_topics
                          WHERE (subscription_topics.subscription_id = subscriptions.id)
                          ORDER BY subscription_topics.topic) anon_3)) > 200) THEN '...'::text
                ELSE ''::text
            END), '?'::text)) || '.'::text)
            WHEN 'below_threshold'::text THEN (((('Its score '::text || COALESCE((items.score)::text, '?'::text)) || ' is below the minimum of '::text) || COALESCE((subscriptions.min_score)::text, '?'::text)) || '.'::text)
            WHEN 'aged_out'::text THEN (((('Its time '::text || COALESCE(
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
                    ELSE subscriptions.age_limit_ms
                END / 86400000) * 86400000) =
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END) THEN (((
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END / 86400000))::text || 'd'::text)
                WHEN (((
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END / 3600000) * 3600000) =
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END) THEN (((
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END / 3600000))::text || 'h'::text)
                WHEN (((
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END / 60000) * 60000) =
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END) THEN (((
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END / 60000))::text || 'm'::text)
                WHEN (((
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END / 1000) * 1000) =
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END) THEN (((
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END / 1000))::text || 's'::text)
                WHEN (((
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END / 1) * 1) =
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END) THEN (((
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE subscriptions.age_limit_ms
                END / 1))::text || 'ms'::text)
                ELSE NULL::text
            END, '?'::text)) || ', and it was never chosen.'::text)
            WHEN 'waiting'::text THEN ((('It is a candidate with score '::text || COALESCE((items.score)::text, '?'::text)) || ''::text) ||
            CASE
                WHEN (((subscriptions.urgent_score IS NULL) OR (items.score < subscriptions.urgent_score)) AND (COALESCE(( SELECT (( SELECT spending_1.total
                           FROM newsdb.spending spending_1
                          WHERE (spending_1.subscription_id = subscriptions.id)
                          ORDER BY spending_1.spent_at DESC, spending_1.total DESC
                         LIMIT 1) - (spending.total - spending.n)) AS anon_4
                   FROM newsdb.spending
                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))))
                  ORDER BY spending.spent_at, spending.total
                 LIMIT 1), (0)::bigint) >= subscriptions.rate)) THEN (((('; the limit of '::text || COALESCE((((subscriptions.rate)::text || '/'::text) ||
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
                    WHEN (channels.owner = 'NewsProvider'::text) THEN (( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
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
                        WHEN ((( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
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
                         LIMIT 1) >= '-62135596800000'::bigint) AND (( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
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
                         LIMIT 1) <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_5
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
                END, '?'::text)) || '.'::text)
                WHEN (( SELECT count(*) AS count_1
                   FROM newsdb.pending pending_1
                  WHERE ((pending_1.subscription_id = subscriptions.id) AND (
                        CASE
                            WHEN (pending_1.state IS NULL) THEN NULL::text
                            WHEN ((pending_1.state = 'leased'::text) AND (pending_1.due_at > ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock))) THEN 'pending'::text
                            WHEN (pending_1.item_time < (( SELECT v_clock.now_ms
                               FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                            WHEN ((pending_1.state = 'failed'::text) OR ((pending_1.state = 'leased'::text) AND (pending_1.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                            WHEN (pending_1.state = 'requeued'::text) THEN 'waiting'::text
                            WHEN ((pending_1.token IS NULL) AND (pending_1.due_at > ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock))) THEN 'not_due'::text
                            ELSE 'pending'::text
                        END = 'pending'::text))) >= COALESCE(subscriptions.max_pending,
                CASE
                    WHEN ((subscriptions.urgent_score IS NULL) OR (items.score < subscriptions.urgent_score)) THEN subscriptions.rate
                    ELSE NULL::bigint
                END)) THEN (('; max_pending is '::text || COALESCE((COALESCE(subscriptions.max_pending,
                CASE
                    WHEN ((subscriptions.urgent_score IS NULL) OR (items.score < subscriptions.urgent_score)) THEN subscriptions.rate
                    ELSE NULL::bigint
                END))::text, '?'::text)) || ', and as many await acknowledgement.'::text)
                ELSE ', and competes when deliveries are next asked for.'::text
            END)
            ELSE NULL::text
        END AS detail
   FROM ((((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.channel_id = channels.id)))
     LEFT JOIN newsdb.deliveries ON (((deliveries.item_id = items.id) AND (deliveries.subscription_id = subscriptions.id))))
     LEFT JOIN newsdb.pending ON (((pending.subscription_id = deliveries.subscription_id) AND (pending.item_id = deliveries.item_id))));
ALTER TABLE ONLY newsdb.channels ALTER COLUMN id SET DEFAULT nextval('newsdb.channels_id_seq'::regclass);
INSERT INTO newsdb.arrivals VALUES (3, 'markets/*', 2000000000015, 7);
INSERT INTO newsdb.arrivals VALUES (3, 'markets/*', 2000000000016, 2);
INSERT INTO newsdb.arrivals VALUES (3, 'markets/*', 2000000000017, 3);
INSERT INTO newsdb.arrivals VALUES (3, 'markets/*', 2000000000018, 4);
INSERT INTO newsdb.arrivals VALUES (3, 'markets/*', 2000000000019, 5);
INSERT INTO newsdb.arrivals VALUES (3, 'markets/*', 2000000000020, 6);
INSERT INTO newsdb.arrivals VALUES (3, 'markets/*', 2000000000021, 9);
INSERT INTO newsdb.arrivals VALUES (3, 'markets/*', 2000000000022, 8);
INSERT INTO newsdb.arrivals VALUES (3, 'sport', 2000000000023, 0.30000000000000004);
INSERT INTO newsdb.candidates VALUES (2000000000003, 2000000000002, 1, 1893715200000, -2000000000002, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000003, 2000000000016, 2, 1893715800000, -2000000000016, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000003, 2000000000017, 3, 1893715800000, -2000000000017, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000003, 2000000000018, 4, 1893715800000, -2000000000018, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000003, 2000000000019, 5, 1893715800000, -2000000000019, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000003, 2000000000020, 6, 1893715800000, -2000000000020, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000002, 2000000000002, 1, 1893715200000, -2000000000002, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000002, 2000000000016, 2, 1893715800000, -2000000000016, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000002, 2000000000017, 3, 1893715800000, -2000000000017, NULL);
INSERT INTO newsdb.candidates VALUES (2000000000002, 2000000000019, 5, 1893715800000, -2000000000019, NULL);
INSERT INTO newsdb.channels VALUES (1, 'provider', 'NewsProvider', 6, 3, 1000, 60000, -59000, 5, false, 0);
INSERT INTO newsdb.channels VALUES (2, 'engine', 'NewsSubscriptionEngine', 1000000000005, 1000000000002, NULL, NULL, NULL, NULL, false, 0);
INSERT INTO newsdb.channels VALUES (3, 'default', 'NewsDB', 2000000000024, 2000000000006, NULL, NULL, NULL, NULL, true, 1);
INSERT INTO newsdb.deliveries VALUES (3, 1, 1, 1000, NULL);
INSERT INTO newsdb.deliveries VALUES (3, 2, 1, 1000, NULL);
INSERT INTO newsdb.deliveries VALUES (2, 2, 1, 1000, NULL);
INSERT INTO newsdb.deliveries VALUES (1, 2, 1, 1000, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000002, 1000000000001, 2, 1798709096908, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000003, 1000000000001, 2, 1798709096914, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000004, 1000000000001, 2, 1798709096916, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000004, 1000000000002, 2, 1798709096916, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000005, 1000000000001, 2, 1798709096918, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000005, 1000000000002, 2, 1798709096918, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000004, 2000000000001, 3, 1893715200000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000005, 2000000000001, 3, 1893715200000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000006, 2000000000001, 3, 1893715200000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000007, 2000000000001, 3, 1893715200000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000008, 2000000000001, 3, 1893715200000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000009, 2000000000001, 3, 1893715200000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000010, 2000000000001, 3, 1893715200000, 'retracted');
INSERT INTO newsdb.deliveries VALUES (2000000000011, 2000000000001, 3, 1893715200000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000012, 2000000000001, 3, 1893715200000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000003, 2000000000001, 3, 1893715200000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000014, 2000000000001, 3, 1893715200000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000020, 2000000000002, 3, 1893715800000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000019, 2000000000002, 3, 1893715800000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000018, 2000000000002, 3, 1893715800000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000021, 2000000000003, 3, 1893715800000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000015, 2000000000003, 3, 1893715800000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000015, 2000000000002, 3, 1893715800000, 'expired');
INSERT INTO newsdb.deliveries VALUES (2000000000021, 2000000000002, 3, 1893717000000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000022, 2000000000006, 3, 1893717000000, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000023, 2000000000006, 3, 1893717000000, NULL);
INSERT INTO newsdb.items VALUES (1, 1, '10', 900, 900, 5, -901, 10, false, '["tech"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2, 1, '11', 900, 900, 6, -901, 11, false, '["tech"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (3, 1, '12', 900, 900, 7, -901, 12, false, '["tech"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (4, 1, '9223372036854775807', 900, 900, 2, -901, 9223372036854775807, false, '["tech"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (5, 1, '13', 5000, 5000, 4611686018427387905, -5001, 13, false, '["oil"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (6, 1, '14', 1100, 1100, 6, -1101, 14, false, '["oil"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000001, 2, 'N1', 1798709096902, 1798709096902, 1, 1798709096902, -1000000000001, false, '["EQUITIES"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000002, 2, 'N2', 1798709096908, 1798709096908, 2, 1798709096908, -1000000000002, false, '["EQUITIES"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000003, 2, 'N3', 1798709096914, 1798709096914, 3, 1798709096914, -1000000000003, false, '["EQUITIES"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000004, 2, 'N4', 1798709096916, 1798709096916, 4, 1798709096916, -1000000000004, false, '["EQUITIES"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000005, 2, 'N5', 1798709096918, 1798709096918, 5, 1798709096918, -1000000000005, false, '["EQUITIES"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000002, 3, 'early', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000002, false, '["markets/fx"]', 'Bitcoin slides', '{"title":"Bitcoin slides"}');
INSERT INTO newsdb.items VALUES (2000000000004, 3, 'acknowledged', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000004, false, '["desk/a"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000005, 3, 'failed', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000005, false, '["desk/a"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000006, 3, 'lapsed', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000006, false, '["desk/a"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000007, 3, 'leased', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000007, false, '["desk/a"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000008, 3, 'pausing', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000008, false, '["desk/a"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000009, 3, 'given back', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000009, false, '["desk/a"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000010, 3, 'withdrawn', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000010, true, '["desk/a"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000011, 3, 'embargo over', 1893715500000, 1893715200000, 1, 1893715500000, -2000000000011, false, '["desk/b"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000012, 3, 'new', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000012, false, '["desk/b"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000003, 3, 'revised in', 1893715200000, 1893715200000, 2, 1893715200000, -2000000000003, false, '["desk/a"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000014, 3, 'not due', 1893726000000, 1893715200000, 1, 1893726000000, -2000000000014, false, '["desk/b"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000015, 3, 'stale', 1893694500000, 1893715800000, 7, 1893694500000, -2000000000015, false, '["markets/fx"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000016, 3, 'wire-2', 1893715800000, 1893715800000, 2, 1893715800000, -2000000000016, false, '["markets/bonds"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000017, 3, 'wire-3', 1893715800000, 1893715800000, 3, 1893715800000, -2000000000017, false, '["markets/bonds"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000018, 3, 'wire-4', 1893715800000, 1893715800000, 4, 1893715800000, -2000000000018, false, '["markets/bonds"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000019, 3, 'wire-5', 1893715800000, 1893715800000, 5, 1893715800000, -2000000000019, false, '["markets/bonds"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000020, 3, 'wire-6', 1893715800000, 1893715800000, 6, 1893715800000, -2000000000020, false, '["markets/bonds"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000021, 3, 'flash', 1893715800000, 1893715800000, 9, 1893715800000, -2000000000021, false, '["markets/fx"]', NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000022, 3, 'embargoed', 1893724200000, 1893717000000, 8, 1893724200000, -2000000000022, false, '["markets/fx"]', 'Budget', '{"title":"Budget"}');
INSERT INTO newsdb.items VALUES (2000000000023, 3, 'odd é', 1893717000000, 1893717000000, 0.30000000000000004, 1893717000000, -2000000000023, false, '["sport"]', 'naïve�', '{"title":"naïve\u0000","big":1180591620717411303424,"list":[null]}');
INSERT INTO newsdb.items VALUES (2000000000024, 3, 'never came', 1893717000000, 1893717000000, 0, 1893717000000, -2000000000024, true, '[]', NULL, NULL);
INSERT INTO newsdb.newsdb_version VALUES ('0001');
INSERT INTO newsdb.pending VALUES (1000000000001, 1000000000002, 'new', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (1000000000001, 1000000000004, 'new', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (1000000000002, 1000000000004, 'new', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (1000000000001, 1000000000005, 'new', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (1000000000002, 1000000000005, 'new', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000008, 'delayed', 1, 4, 0, 1893715200000, 1893720600000, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000005, 'failed', 2, 1, 0, 1893715200000, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000012, 'new', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000003, 'released', 0, 2000000000013, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000014, 'delayed', 0, 2000000000014, NULL, NULL, 1893726000000, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000009, 'returned', 0, 5, 0, 1893715200000, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000006, 'returned', 1, 2, 76004297870333, 1893715200000, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000011, 'released', 0, 2000000000011, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000007, 'leased', 1, 3, 76004297870333, 1893715800000, 1893723000000, NULL);
INSERT INTO newsdb.pending VALUES (2000000000002, 2000000000019, 'requeued', 0, 2, 0, 1893715800000, NULL, 1893715800000);
INSERT INTO newsdb.pending VALUES (2000000000002, 2000000000018, 'failed', 1, 3, 0, 1893715800000, NULL, 1893715800000);
INSERT INTO newsdb.pending VALUES (2000000000003, 2000000000015, 'leased', 1, 1, 53144160435441, 1893715800000, 1893715830000, 1893694500000);
INSERT INTO newsdb.pending VALUES (2000000000003, 2000000000021, 'delayed', 1, 0, 0, 1893715800000, 1893719400000, 1893715800000);
INSERT INTO newsdb.pending VALUES (2000000000002, 2000000000021, 'leased', 1, 4, 20904910260914, 1893717000000, 1893720600000, 1893715800000);
INSERT INTO newsdb.spending VALUES (2, 1000, 3, 3);
INSERT INTO newsdb.spending VALUES (1, 1000, 1, 1);
INSERT INTO newsdb.spending VALUES (2000000000002, 1893715800000, 4, 4);
INSERT INTO newsdb.spending VALUES (2000000000003, 1893715800000, 2, 2);
INSERT INTO newsdb.spending VALUES (2000000000002, 1893717000000, 5, 1);
INSERT INTO newsdb.staged VALUES (1, 'tech', 5, -901, 10, 1);
INSERT INTO newsdb.staged VALUES (1, 'tech', 6, -901, 11, 2);
INSERT INTO newsdb.staged VALUES (1, 'tech', 7, -901, 12, 3);
INSERT INTO newsdb.staged VALUES (1, 'tech', 2, -901, 9223372036854775807, 4);
INSERT INTO newsdb.subscription_topics VALUES (1, 'tech', 1, 1, 0);
INSERT INTO newsdb.subscription_topics VALUES (2, 'oil', 1, 2, 5);
INSERT INTO newsdb.subscription_topics VALUES (2, 'tech', 1, 2, 5);
INSERT INTO newsdb.subscription_topics VALUES (3, '*', 1, 1, 0);
INSERT INTO newsdb.subscription_topics VALUES (3, 'tech', 1, 1, 0);
INSERT INTO newsdb.subscription_topics VALUES (1000000000001, 'EQUITIES', 2, 0, 2);
INSERT INTO newsdb.subscription_topics VALUES (1000000000002, '*', 2, 0, 4);
INSERT INTO newsdb.subscription_topics VALUES (2000000000001, 'desk/*', 3, 0, 1);
INSERT INTO newsdb.subscription_topics VALUES (2000000000002, 'markets/*', 3, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000);
INSERT INTO newsdb.subscription_topics VALUES (2000000000003, 'markets/*', 3, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000);
INSERT INTO newsdb.subscription_topics VALUES (2000000000005, 'markets/*', 3, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000);
INSERT INTO newsdb.subscription_topics VALUES (2000000000005, 'sport', 3, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000);
INSERT INTO newsdb.subscriptions VALUES (1, 1, '1', 0, 1, 1000, NULL, NULL, NULL, NULL, true, NULL, NULL, 0, NULL, NULL, NULL, NULL, 2000, false, 0, NULL, 0, 0, 0, 0);
INSERT INTO newsdb.subscriptions VALUES (2, 1, '2', 5, 9, 1000, NULL, NULL, NULL, NULL, true, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, 0, 0, 0, 0);
INSERT INTO newsdb.subscriptions VALUES (3, 1, '3', 0, 2, 1000, NULL, NULL, NULL, NULL, true, NULL, 1000, 5, NULL, NULL, NULL, NULL, -9223372036854775808, false, 0, NULL, 0, 0, 0, 0);
INSERT INTO newsdb.subscriptions VALUES (1000000000002, 2, 'pager', 4, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, 1798709096901, 1000000000000, NULL, NULL, NULL, 1000000000000, NULL, false, 0, NULL, 0, 0, 0, 0);
INSERT INTO newsdb.subscriptions VALUES (1000000000001, 2, 'desk', 2, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, 1798709096898, 1000000000000, NULL, NULL, NULL, 1000000000000, NULL, false, 0, NULL, 0, 0, 1, 0);
INSERT INTO newsdb.subscriptions VALUES (2000000000001, 3, 'queue', 1, NULL, NULL, NULL, NULL, NULL, 2, false, NULL, 1893715200000, 2000000000002, NULL, NULL, NULL, 2000000000010, -9223372036854775808, false, 0, 1893715800000, 0, 8, 1, 0);
INSERT INTO newsdb.subscriptions VALUES (2000000000003, 3, 'slow', NULL, NULL, NULL, 86400000, 2, NULL, NULL, true, 86400000, 1893715800000, 2000000000021, 1893715800000, 2000000000021, NULL, 2000000000021, -9223372036854775808, true, 0, 1893715800000, 2, 2, 0, 0);
INSERT INTO newsdb.subscriptions VALUES (2000000000002, 3, 'phone', NULL, 4, 3600000, 21600000, NULL, 9, 1, true, 21600000, 1893715800000, 2000000000014, NULL, NULL, NULL, 2000000000021, 1893719400000, true, 0, 1893717000000, 1, 5, 1, 1);
INSERT INTO newsdb.subscriptions VALUES (2000000000004, 3, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, 1893717000000, 2000000000021, NULL, NULL, NULL, 2000000000021, NULL, false, 0, NULL, 0, 0, 0, 0);
INSERT INTO newsdb.subscriptions VALUES (2000000000005, 3, 'unread', NULL, 3, 3600000, NULL, NULL, NULL, NULL, true, 86400000, 1893717000000, 2000000000021, NULL, NULL, NULL, NULL, -9223372036854775808, false, 0, NULL, 0, 0, 0, 0);
INSERT INTO newsdb.topic_shapes VALUES (1, -1);
INSERT INTO newsdb.topic_shapes VALUES (2, -1);
INSERT INTO newsdb.topic_shapes VALUES (2, 0);
INSERT INTO newsdb.topic_shapes VALUES (3, 5);
INSERT INTO newsdb.topic_shapes VALUES (3, 8);
INSERT INTO newsdb.topic_shapes VALUES (3, 0);
INSERT INTO newsdb.topic_shapes VALUES (3, -1);
INSERT INTO newsdb.used_ids VALUES (3, 'pruned', 1893456000000);
SELECT pg_catalog.setval('newsdb.channels_id_seq', 3, true);
ALTER TABLE ONLY newsdb.arrivals
    ADD CONSTRAINT arrivals_pkey PRIMARY KEY (channel_id, topic, item_id);
ALTER TABLE ONLY newsdb.candidates
    ADD CONSTRAINT candidates_pkey PRIMARY KEY (subscription_id, item_id);
ALTER TABLE ONLY newsdb.channels
    ADD CONSTRAINT channels_pkey PRIMARY KEY (id);
ALTER TABLE ONLY newsdb.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (item_id, subscription_id);
ALTER TABLE ONLY newsdb.items
    ADD CONSTRAINT items_pkey PRIMARY KEY (id);
ALTER TABLE ONLY newsdb.newsdb_version
    ADD CONSTRAINT newsdb_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY newsdb.pending
    ADD CONSTRAINT pending_pkey PRIMARY KEY (subscription_id, item_id);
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
CREATE INDEX deliveries_by_time ON newsdb.deliveries USING btree (channel_id, delivered_at, item_id, subscription_id) WHERE (delivered_at IS NOT NULL);
CREATE UNIQUE INDEX items_by_name ON newsdb.items USING btree (name, channel_id);
CREATE INDEX items_by_timestamp ON newsdb.items USING btree (channel_id, "timestamp") WHERE ("timestamp" IS NOT NULL);
CREATE INDEX pending_by_age ON newsdb.pending USING btree (subscription_id, item_time) WHERE (item_time IS NOT NULL);
CREATE INDEX pending_by_due_at ON newsdb.pending USING btree (subscription_id, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX pending_by_state ON newsdb.pending USING btree (subscription_id, state, "position") WHERE ((state <> 'new'::text) AND (due_at IS NULL));
CREATE INDEX staged_by_age ON newsdb.staged USING btree (channel_id, tie_time) WHERE (tie_time IS NOT NULL);
CREATE INDEX subscribers_by_topic ON newsdb.subscription_topics USING btree (channel_id, route, topic, min_score, subscription_id) WHERE (route IS NOT NULL);
CREATE INDEX subscriptions_by_dated_at ON newsdb.subscriptions USING btree (channel_id, dated_at) WHERE (dated_at IS NOT NULL);
CREATE UNIQUE INDEX subscriptions_by_name ON newsdb.subscriptions USING btree (channel_id, name);
CREATE INDEX subscriptions_by_ready_at ON newsdb.subscriptions USING btree (channel_id, ready_at) WHERE (ready_at IS NOT NULL);
CREATE INDEX used_ids_by_age ON newsdb.used_ids USING btree (channel_id, arrived_at) WHERE (arrived_at IS NOT NULL);
CREATE OR REPLACE VIEW newsdb.v_status AS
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
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
            ELSE subscriptions.age_limit_ms
        END AS max_age_ms,
        CASE
            WHEN subscriptions.ranked THEN GREATEST((0)::bigint, LEAST(COALESCE((subscriptions.rate - COALESCE(( SELECT (( SELECT spending_1.total
                       FROM newsdb.spending spending_1
                      WHERE (spending_1.subscription_id = subscriptions.id)
                      ORDER BY spending_1.spent_at DESC, spending_1.total DESC
                     LIMIT 1) - (spending.total - spending.n)) AS anon_2
               FROM newsdb.spending
              WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= (GREATEST(COALESCE(
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                        ELSE ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)
                    END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1))))
              ORDER BY spending.spent_at, spending.total
             LIMIT 1), (0)::bigint)), '9223372036854775807'::bigint), (COALESCE(subscriptions.max_pending, subscriptions.rate) - count(
            CASE
                WHEN (
                CASE
                    WHEN (pending.state IS NULL) THEN NULL::text
                    WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'pending'::text
                    WHEN (pending.item_time < (( SELECT v_clock.now_ms
                       FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
                    WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
                    WHEN (pending.state = 'requeued'::text) THEN 'waiting'::text
                    WHEN ((pending.token IS NULL) AND (pending.due_at > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock))) THEN 'not_due'::text
                    ELSE 'pending'::text
                END = 'pending'::text) THEN 1
                ELSE NULL::integer
            END))))
            ELSE NULL::bigint
        END AS allowance,
        CASE
            WHEN ((( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_3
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
             LIMIT 1) >= '-62135596800000'::bigint) AND (( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_3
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
             LIMIT 1) <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_3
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
        END AS next_allowance,
    ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_3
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
         LIMIT 1) AS next_allowance_ms,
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
                WHEN (pending.state = 'requeued'::text) THEN 'waiting'::text
                WHEN ((pending.token IS NULL) AND (pending.due_at > ( SELECT v_clock.now_ms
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
                WHEN (pending.state = 'requeued'::text) THEN 'waiting'::text
                WHEN ((pending.token IS NULL) AND (pending.due_at > ( SELECT v_clock.now_ms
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
                WHEN (pending.state = 'requeued'::text) THEN 'waiting'::text
                WHEN ((pending.token IS NULL) AND (pending.due_at > ( SELECT v_clock.now_ms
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
                WHEN (pending.state = 'requeued'::text) THEN 'waiting'::text
                WHEN ((pending.token IS NULL) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'not_due'::text
                ELSE 'pending'::text
            END = 'expired'::text) THEN 1
            ELSE NULL::integer
        END)) AS expired,
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN COALESCE(( SELECT spending_3.total
               FROM newsdb.spending spending_3
              WHERE (spending_3.subscription_id = subscriptions.id)
              ORDER BY spending_3.spent_at DESC, spending_3.total DESC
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
                WHEN (pending.state = 'requeued'::text) THEN 'waiting'::text
                WHEN ((pending.token IS NULL) AND (pending.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock))) THEN 'not_due'::text
                ELSE 'pending'::text
            END = 'pending'::text) THEN deliveries.delivered_at
            ELSE NULL::bigint
        END)) AS oldest_pending_age_ms
   FROM (((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     LEFT JOIN newsdb.pending ON ((pending.subscription_id = subscriptions.id)))
     LEFT JOIN newsdb.deliveries ON (((pending.subscription_id = deliveries.subscription_id) AND (pending.item_id = deliveries.item_id))))
  GROUP BY subscriptions.id, subscriptions.name, channels.name, channels.owner, channels.last_publish, channels.max_age_ms;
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
